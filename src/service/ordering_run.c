/* Running an order, with all that it asks of the host. */
#include "galaxy/base/address.h"
#include "galaxy/store/stand_ins.h"
#include "moving.h"
#include "ordering_parts.h"
#include "roll_call.h"
#include "roster.h"
#include "stand_in.h"
#include "stored.h"

Receipt *receipt_new(OrderFate fate, int turn, int commands)
{
    Receipt *receipt = g_new(Receipt, 1);

    *receipt = (Receipt){.fate = fate, .turn = turn, .commands = commands};
    return receipt;
}

Seat *ordering_copy_seat(const Seat *seat)
{
    Seat *copy = g_memdup2(seat, sizeof *seat);

    copy->address = g_strdup(seat->address);
    copy->password_hash = copy->team_hash = copy->application = NULL;
    return copy;
}

static gboolean conference_exists(const char *name, void *data)
{
    const Author *author = data;

    return store_others_subscribe(author->host->store, name, author->seat);
}

static Message *address_refusal(const char *address, void *data)
{
    const Author *author = data;

    return moving_refusal(author->host, address);
}

int ordering_count_stand_ins(Host *host, const Seat *seat)
{
    g_autoptr(GPtrArray) stand_ins = stand_ins_of(host, seat);

    return (int)stand_ins->len;
}

static void discard_orders(const Author *author, const OrderResult *result)
{
    Store *store = author->host->store;
    const HostedGame *hosted = author->hosted;

    FOR_EACH_IN (const int, turn, result->discarded)
        if (author->stand_in)
            store_discard_orders_of(store, author->stand_in, *turn);
        else
            store_discard_orders(store, hosted, author->seat->race, *turn, *turn);
    if (result->quit)
        store_discard_orders(store, hosted, author->seat->race, hosted->turn + 1, G_MAXINT);
}

static void update_seat(const Author *author, Receipt *receipt)
{
    Seat *seat = author->seat;

    seat->ordered_turn = receipt->turn;
    seat->quit = receipt->result->quit;
    if (receipt->result->finish)
        seat->finished_turn = receipt->turn;
    if (receipt->result->unfinish)
        seat->finished_turn = -1;
    receipt->finished = seat->finished_turn == receipt->turn;
    if (receipt->result->new_password) {
        g_autofree char *password = roster_invent_password(NULL);

        if (roster_set_password(author->host, author->hosted, seat, password, NULL))
            receipt->new_password = g_steal_pointer(&password);
    }
    store_save_seat(author->host->store, seat);
    receipt->seat = ordering_copy_seat(seat);
}

Receipt *ordering_run(Author *author, Game *game, const StoredOrder *order, OrderLimits limits,
                      OrderFate fate)
{
    Seat *seat = author->seat;
    g_autofree gboolean *needs = order_needs(game, seat->race, order->text);
    g_autofree char *address = g_strdup(seat->address);
    Reprieve reprieve = roll_call_reprieve(seat, game);
    Packer packer = seat->packing.packer;

    if (!store_load_groups(author->host->store, author->hosted, game, needs))
        return NULL;
    OrderResult *result =
        order_run(game, seat->race, order->text,
                  &(OrderContext){.seat = seat,
                                  .sender = order->sender,
                                  .address_page = author->address_page,
                                  .limits = limits,
                                  .keeps_away = fate == ORDER_RUN_FROM_STORE,
                                  .stand_in = author->stand_in,
                                  .stand_ins = ordering_count_stand_ins(author->host, seat),
                                  .mails_nothing = author->host->practice != NULL,
                                  .conference_exists = conference_exists,
                                  .address_refusal = address_refusal,
                                  .data = author});
    Receipt *receipt = receipt_new(fate, order->turn, result->commands);

    receipt->result = result;
    receipt->stand_in = stand_in_copy(author->stand_in);
    stand_in_sign(result->journal, author->stand_in);
    receipt->ends_absence = result->came_back;
    receipt->reprieve = result->quit ? NO_REPRIEVE : reprieve;
    receipt->new_packer = seat->packing.packer != packer;
    if (!address_equal(address, seat->address)) {
        moving_record(author->host, author->hosted, seat, address);
        receipt->old_address = g_steal_pointer(&address);
    }
    discard_orders(author, result);
    update_seat(author, receipt);
    stand_ins_follow_order(author->host, author->hosted, seat, receipt);
    /* A turn would wait for as many listings as there are stored orders. */
    if (result->list_stored && fate == ORDER_RUN)
        receipt->listing = stored_listing(author->host, author->hosted, seat, author->stand_in);
    return receipt;
}

void receipt_free(Receipt *receipt)
{
    g_clear_pointer(&receipt->result, order_result_free);
    g_clear_pointer(&receipt->seat, seat_free);
    g_clear_pointer(&receipt->snapshot, snapshot_free);
    g_free(receipt->situation);
    g_free(receipt->old_address);
    g_free(receipt->new_password);
    g_strfreev(receipt->issued);
    g_clear_pointer(&receipt->stand_in, stand_in_free);
    g_clear_pointer(&receipt->news, g_array_unref);
    message_free(receipt->stored);
    message_free(receipt->listing);
    g_free(receipt);
}
