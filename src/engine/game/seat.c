#include "galaxy/engine/seat.h"

#include "galaxy/engine/game.h"

Seat *seat_new(const char *name)
{
    Seat *seat = g_new(Seat, 1);

    *seat = (Seat){.race = NO_RACE, .news = TRUE, .ordered_turn = -1, .finished_turn = -1};
    name_copy(seat->name, name);
    return seat;
}

void seat_free(Seat *seat)
{
    g_free(seat->address);
    g_free(seat->password_hash);
    g_free(seat->team_hash);
    g_free(seat->application);
    g_free(seat);
}

StandIn *stand_in_copy(const StandIn *stand_in)
{
    if (!stand_in)
        return NULL;
    StandIn *copy = g_memdup2(stand_in, sizeof *stand_in);

    copy->password_hash = g_strdup(stand_in->password_hash);
    copy->address = g_strdup(stand_in->address);
    return copy;
}

void stand_in_free(StandIn *stand_in)
{
    g_free(stand_in->password_hash);
    g_free(stand_in->address);
    g_free(stand_in);
}

void stored_order_free(StoredOrder *order)
{
    g_free(order->text);
    g_free(order->sender);
    g_free(order->message_id);
    g_free(order);
}
