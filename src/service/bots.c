#include "galaxy/service/bots.h"

#include "galaxy/engine/bot.h"
#include "galaxy/engine/orders.h"
#include "galaxy/engine/turn.h"

gboolean bots_choose_character(Host *host, const HostedGame *hosted, const char *typed, Name chosen,
                               GError **error)
{
    g_autoptr(GPtrArray) seats = store_seats(host->store, hosted);
    g_auto(GStrv) names = character_names();
    guint bots = 0;

    for (guint i = 0; i < seats->len; i++)
        bots += seat_is_bot(seats->pdata[i]);
    g_autofree char *name = g_ascii_strdown(typed ? typed : names[bots % g_strv_length(names)], -1);
    g_autoptr(Character) character = character_builtin(name, error);

    if (character)
        name_copy(chosen, name);
    return character != NULL;
}

static gboolean is_due(const Game *game, const Seat *seat)
{
    return seat_is_bot(seat) && !game->races[seat->race].dead && seat->ordered_turn != game->turn;
}

/* An order for each race, or NULL. All are written before any runs, so no bot sees another's. */
static GPtrArray *write_orders(Host *host, const Game *game, GPtrArray *seats)
{
    g_autoptr(Survey) survey = survey_new(game);
    GPtrArray *orders = g_ptr_array_new_with_free_func(g_free);

    g_ptr_array_set_size(orders, (int)seats->len);
    for (guint race = 0; race < seats->len; race++) {
        const Seat *seat = seats->pdata[race];
        GError *error = NULL;

        if (!is_due(game, seat))
            continue;
        g_autoptr(Character) character = character_builtin(seat->bot, &error);
        g_autoptr(View) view = view_new(survey, seat->race);

        if (character)
            orders->pdata[race] = bot_order(view, character);
        else
            store_fail(host->store, error);
    }
    return orders;
}

void bots_play(Host *host, HostedGame *hosted, Game *game, GPtrArray *seats)
{
    guint first = 0;

    while (first < seats->len && !is_due(game, seats->pdata[first]))
        first++;
    if (first == seats->len)
        return;
    g_autoptr(GPtrArray) orders = write_orders(host, game, seats);
    g_autofree int *races = turn_order_of_races(game);

    for (int i = 0; i < game->race_count; i++) {
        Seat *seat = seats->pdata[races[i]];

        if (!orders->pdata[seat->race])
            continue;
        g_autoptr(OrderResult) result =
            order_run(game, seat->race, orders->pdata[seat->race],
                      &(OrderContext){.seat = seat, .limits = host->config->limits.order});

        store_journal(host->store, hosted, host->now, JOURNAL_ORDER, seat->race,
                      result->journal->str);
        seat->ordered_turn = game->turn;
        store_save_seat(host->store, seat);
    }
    store_change_position(host->store, hosted, game);
    host_lap(host, "bots");
}

gboolean bots_check_reads_mail(const Seat *seat, GError **error)
{
    return !seat_is_bot(seat) ||
           fail(error, EX_DATAERR, "the computer plays race %s, and reads no letters", seat->name);
}
