#include "galaxy/service/ordering.h"

#include "galaxy/engine/turn.h"
#include "galaxy/service/desk.h"

/* Of a race's stored orders for one turn, so many get their Z or F answered. */
enum { STATES_A_TURN = 3 };

static void run_orders_of(Host *host, const HostedGame *hosted, Game *game, Seat *seat,
                          GPtrArray *orders, GPtrArray *entries)
{
    Errand errand = {.kind = JOURNAL_STORED_ORDER, .fellows = -1};
    int states = 0;

    for (guint i = 0; i < orders->len; i++)
        errand.fellows += ((StoredOrder *)orders->pdata[i])->race == seat->race;
    for (guint i = 0; i < orders->len; i++) {
        errand.order = orders->pdata[i];
        if (errand.order->race != seat->race)
            continue;
        errand.brief = states >= STATES_A_TURN;
        g_autoptr(OrderResult) result = desk_run(host, hosted, game, seat, &errand);

        if (!result)
            return;
        JournalEntry entry = {.time = host->now,
                              .kind = JOURNAL_STORED_ORDER,
                              .race = seat->race,
                              .text = g_strdup(result->journal->str)};

        g_ptr_array_add(entries, g_memdup2(&entry, sizeof entry));
        if (result->quit)
            return;
        states += order_asks_for_state(result);
    }
}

GPtrArray *ordering_run_stored(Host *host, const HostedGame *hosted, Game *game, GPtrArray *seats)
{
    g_autoptr(GPtrArray) orders = store_orders(host->store, hosted, game->turn, game->turn);
    g_autofree int *races = turn_order_of_races(game);
    GPtrArray *entries = g_ptr_array_new_with_free_func((GDestroyNotify)journal_entry_free);

    for (int i = 0; i < game->race_count && !game->ended; i++)
        if (!game->races[races[i]].dead)
            run_orders_of(host, hosted, game, seats->pdata[races[i]], orders, entries);
    return entries;
}
