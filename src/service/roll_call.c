#include "roll_call.h"

#include "galaxy/engine/plan.h"

gboolean roll_call_is_leaving(const Seat *seat, const Game *game)
{
    /* The game master can take a Q back, by an edit of the silence. */
    return seat->quit &&
           game->races[seat->race].silence >= game->rules->silence_limit - TURNS_TO_QUIT;
}

Reprieve roll_call_reprieve(const Seat *seat, const Game *game)
{
    int silence = game->races[seat->race].silence;

    if (roll_call_is_leaving(seat, game))
        return REPRIEVE_FROM_QUIT;
    return silence && silence >= game->rules->silence_limit - TURNS_TO_QUIT ? REPRIEVE_FROM_SILENCE
                                                                            : NO_REPRIEVE;
}

static gboolean has_nothing(const Game *game, int race)
{
    const GArray *groups = game->races[race].groups;

    if (!groups || groups->len)
        return FALSE;
    FOR_EACH_PLANET (const Planet, planet, game)
        if (planet->owner == race)
            return FALSE;
    return TRUE;
}

SeatState roll_call_state(const HostedGame *hosted, const Seat *seat, const Game *game)
{
    if (!game)
        return seat->application ? SEAT_APPLIED : SEAT_TAKEN;
    const Race *race = &game->races[seat->race];

    if (race->dead)
        return SEAT_DEAD;
    if (hosted->phase == GAME_ENDED)
        return race->winner ? SEAT_WON : SEAT_PLAYED;
    if (seat_is_bot(seat))
        return SEAT_COMPUTER;
    if (seat->finished_turn == hosted->turn)
        return SEAT_FINISHED;
    if (race_plan(race, PLAN_AWAY, NO_PLANET))
        return SEAT_AWAY;
    if (roll_call_is_leaving(seat, game) || has_nothing(game, seat->race))
        return SEAT_EXCUSED;
    return seat->ordered_turn == hosted->turn ? SEAT_ORDERED : SEAT_WAITING;
}

Game *roll_call_load(Host *host, const HostedGame *hosted)
{
    g_autoptr(Game) game = store_load_core(host->store, hosted);

    if (!game)
        return NULL;
    g_autofree gboolean *landless = g_new(gboolean, game->race_count);

    for (int race = 0; race < game->race_count; race++)
        landless[race] = !game->races[race].dead;
    FOR_EACH_PLANET (const Planet, planet, game)
        if (planet->owner != NO_RACE)
            landless[planet->owner] = FALSE;
    return store_load_groups(host->store, hosted, game, landless) ? g_steal_pointer(&game) : NULL;
}

GPtrArray *roll_call_missing(Host *host, const HostedGame *hosted)
{
    g_autoptr(Game) game = roll_call_load(host, hosted);
    GPtrArray *seats = store_seats(host->store, hosted);

    for (guint i = seats->len; i-- > 0;)
        if (roll_call_state(hosted, seats->pdata[i], game) != SEAT_WAITING)
            g_ptr_array_remove_index(seats, i);
    return seats;
}

gboolean roll_call_all_finished(Host *host, const HostedGame *hosted)
{
    g_autoptr(GPtrArray) seats = store_seats(host->store, hosted);
    gboolean any = FALSE;

    FOR_EACH (const Seat, seat, seats)
        any |= !seat->dead && !seat_is_bot(seat) && seat->finished_turn == hosted->turn;
    g_autoptr(Game) game = any ? roll_call_load(host, hosted) : NULL;

    if (!game)
        return FALSE;
    FOR_EACH (const Seat, seat, seats) {
        SeatState state = roll_call_state(hosted, seat, game);

        if (state == SEAT_WAITING || state == SEAT_ORDERED)
            return FALSE;
    }
    return TRUE;
}
