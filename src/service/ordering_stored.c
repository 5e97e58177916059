/* Running the stored orders when their turn has come. */
#include "galaxy/engine/turn.h"
#include "galaxy/store/stand_ins.h"
#include "internal.h"
#include "mailing.h"
#include "ordering_parts.h"

/* Of a race's stored orders for one turn, so many get their Z or F answered. */
enum { STATES_A_TURN = 3 };

static JournalEntry *entry_of(const Receipt *receipt)
{
    JournalEntry *entry = g_new(JournalEntry, 1);

    *entry = (JournalEntry){.kind = JOURNAL_STORED_ORDER,
                            .race = receipt->seat->race,
                            .text = g_strdup(receipt->result->journal->str)};
    return entry;
}

static void run_stored_of(Author *author, Game *game, const GPtrArray *all, GPtrArray *entries,
                          Answers *later)
{
    g_autoptr(GPtrArray) orders = g_ptr_array_new();
    int states = 0;

    FOR_EACH (StoredOrder, order, all)
        if (order->race == author->seat->race)
            g_ptr_array_add(orders, order);
    FOR_EACH (const StoredOrder, order, orders) {
        OrderLimits share = author->host->config->limits.order;
        g_autoptr(StandIn) stand_in =
            order->stand_in ? store_stand_in(author->host->store, order->stand_in) : NULL;

        /* An order before it may have ended its stand-in. */
        if (order->stand_in && !stand_in)
            continue;
        author->stand_in = stand_in;
        share.merges /= (int)orders->len;
        g_autoptr(Receipt) receipt = ordering_run(author, game, order, share, ORDER_RUN_FROM_STORE);

        if (!receipt)
            return;
        gboolean quit = receipt->result->quit;
        gboolean shows = order_asks_for_state(receipt->result) && states++ < STATES_A_TURN;

        g_ptr_array_add(entries, entry_of(receipt));
        /* A code or a password is good only in the transaction that made it. */
        if (shows && !receipt->old_address && !receipt->new_password && !receipt->issued &&
            !stand_in) {
            answers_add(later, g_steal_pointer(&receipt), order->message_id, entries->len);
        } else {
            Memory *lasting = shows ? answer_inform(game, receipt) : NULL;

            receipt->snapshot = shows ? snapshot_of(game, order->race) : NULL;
            mailing_receipt(
                author->host, author->hosted, receipt,
                (Submission){.sender = order->sender, .thread.message_id = order->message_id});
            if (shows)
                race_set_memory(&game->races[order->race], lasting);
        }
        if (quit)
            return;
    }
}

GPtrArray *ordering_run_stored(Host *host, const HostedGame *hosted, Game *game, GPtrArray *seats,
                               Answers *later)
{
    g_autoptr(GPtrArray) orders = store_orders(host->store, hosted, game->turn, game->turn);
    g_autofree int *races = turn_order_of_races(game);
    GPtrArray *entries = g_ptr_array_new_with_free_func((GDestroyNotify)journal_entry_free);

    for (int i = 0; i < game->race_count && !game->ended; i++)
        if (!game->races[races[i]].dead)
            run_stored_of(&(Author){host, hosted, seats->pdata[races[i]], NULL, NULL}, game, orders,
                          entries, later);
    return entries;
}
