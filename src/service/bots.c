#include "bots.h"

#include "galaxy/base/embedded.h"
#include "galaxy/engine/bot.h"
#include "galaxy/engine/turn.h"

#define GENTLE "rules/practice/gentle.conf"

static gboolean is_due(const Game *game, const Seat *seat)
{
    return seat_is_bot(seat) && !game->races[seat->race].dead && seat->ordered_turn != game->turn;
}

/* An easy practice game's bots have no level, and play a character that nobody can name. */
static Character *character_of(const Host *host, const Seat *seat, GError **error)
{
    return host->practice && !character_level(seat->bot)
               ? character_parse(embedded_text(GENTLE), GENTLE, error)
               : character_builtin(seat->bot, error);
}

static void clear_words(void *words)
{
    message_free(((BotWords *)words)->text);
}

GArray *bot_words_new(void)
{
    GArray *words = g_array_new(FALSE, FALSE, sizeof(BotWords));

    g_array_set_clear_func(words, clear_words);
    return words;
}

static char *write_order(const View *view, const Character *character, const Seat *seat,
                         GArray *words)
{
    g_autoptr(GArray) letters = bot_letters_new();
    char *order = bot_order(view, character, letters);

    FOR_EACH_IN (BotLetter, letter, letters)
        if (!seat->muted)
            g_array_append_vals(
                words, &(BotWords){seat->race, letter->reader, g_steal_pointer(&letter->text)}, 1);
    return order;
}

/* An order for each race, or NULL. All are written before any runs, so no bot sees another's. */
static GPtrArray *write_orders(Host *host, const Game *game, const GPtrArray *seats, GArray *words)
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
            orders->pdata[race] = write_order(view, character, seat, words);
        else
            store_fail(host->store, error);
    }
    return orders;
}

GPtrArray *bots_play(Host *host, Game *game, const GPtrArray *seats, GArray *words)
{
    GPtrArray *entries = g_ptr_array_new_with_free_func((GDestroyNotify)journal_entry_free);
    guint first = 0;

    while (first < seats->len && !is_due(game, seats->pdata[first]))
        first++;
    if (first == seats->len)
        return entries;
    g_autoptr(GPtrArray) orders = write_orders(host, game, seats, words);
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
