#include "bots.h"

#include "galaxy/base/embedded.h"
#include "galaxy/engine/bot.h"
#include "galaxy/engine/turn.h"

#define GENTLE "rules/practice/gentle.conf"

static gboolean is_due(const Game *game, const Seat *seat)
{
    return seat_is_bot(seat) && !game->races[seat->race].dead && seat->ordered_turn != game->turn;
}

/* The practice games' character is not among those that a game master or a player can name. */
static Character *character_of(const Host *host, const Seat *seat, GError **error)
{
    return host->practice ? character_parse(embedded_text(GENTLE), GENTLE, error)
                          : character_builtin(seat->bot, error);
}

/* An order for each race, or NULL. All are written before any runs, so no bot sees another's. */
static GPtrArray *write_orders(Host *host, const Game *game, const GPtrArray *seats)
{
    g_autoptr(Survey) survey = survey_new(game);
    GPtrArray *orders = g_ptr_array_new_with_free_func(g_free);

    g_ptr_array_set_size(orders, (int)seats->len);
    for (guint race = 0; race < seats->len; race++) {
        const Seat *seat = seats->pdata[race];
        GError *error = NULL;

        if (!is_due(game, seat))
            continue;
        g_autoptr(Character) character = character_of(host, seat, &error);
        g_autoptr(View) view = view_new(survey, seat->race);

        if (character)
            orders->pdata[race] = bot_order(view, character, NULL);
        else
            store_fail(host->store, error);
    }
    return orders;
}

GPtrArray *bots_play(Host *host, Game *game, const GPtrArray *seats)
{
    GPtrArray *entries = g_ptr_array_new_with_free_func((GDestroyNotify)journal_entry_free);
    guint first = 0;

    while (first < seats->len && !is_due(game, seats->pdata[first]))
        first++;
    if (first == seats->len)
        return entries;
    g_autoptr(GPtrArray) orders = write_orders(host, game, seats);
    g_autofree int *races = turn_order_of_races(game);

    for (int i = 0; i < game->race_count; i++) {
        Seat *seat = seats->pdata[races[i]];

        if (!orders->pdata[seat->race])
            continue;
        g_autoptr(OrderResult) result =
            order_run(game, seat->race, orders->pdata[seat->race],
                      &(OrderContext){.seat = seat, .limits = host->config->limits.order});
        JournalEntry entry = {
            .kind = JOURNAL_ORDER, .race = seat->race, .text = g_strdup(result->journal->str)};

        g_ptr_array_add(entries, g_memdup2(&entry, sizeof entry));
    }
    return entries;
}

void bots_record(Host *host, const HostedGame *hosted, const GPtrArray *seats,
                 const GPtrArray *entries)
{
    FOR_EACH (const JournalEntry, entry, entries) {
        Seat *seat = seats->pdata[entry->race];

        store_journal(host->store, hosted, host->now, entry->kind, entry->race, entry->text);
        seat->ordered_turn = hosted->turn;
        store_save_seat(host->store, seat);
    }
}
