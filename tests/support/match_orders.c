/* The orders of one turn of a match. */
#include "galaxy/engine/turn.h"
#include "match.h"
#include "ordering.h"

#include <time.h>

static double processor_seconds(void)
{
    return (double)clock() / CLOCKS_PER_SEC;
}

static void note_mistakes(Match *match, int race, const char *protocol)
{
    g_auto(GStrv) lines = g_strsplit(protocol, "\n", -1);

    for (char **line = lines; *line; line++)
        if (g_str_has_prefix(*line, "Error"))
            g_string_append_printf(match->mistakes, "turn %d, %s %s\n%s\n", match->game->turn,
                                   match->game->races[race].name, line[-1], *line);
}

static void run_order(Match *match, int race, const char *order, Game *replica)
{
    OrderContext context = default_context();
    g_autoptr(OrderResult) result = order_run(match->game, race, order, &context);

    if (match->entrants[race].character) {
        match->commands += result->commands;
        match->errors += result->errors;
    }
    if (result->errors)
        note_mistakes(match, race, protocol_text(result));
    if (replica)
        g_assert_true(order_replay(replica, race, result->journal->str));
}

static char *write_trick(const Match *match, int race)
{
    g_autoptr(Survey) survey = survey_new(match->game);
    g_autoptr(View) view = view_new(survey, race);

    return trickster_order(match->entrants[race].trickster, view);
}

static void play_tricks(Match *match, Game *replica)
{
    for (int race = 0; race < match->game->race_count; race++) {
        if (match->entrants[race].trickster && !match->game->races[race].dead) {
            g_autofree char *order = write_trick(match, race);

            run_order(match, race, order, replica);
        }
    }
}

static void ask_old_bots(const Match *match, char **orders)
{
    const Game *game = match->game;
    g_autofree const char **characters = g_new0(const char *, game->race_count);
    gboolean any = FALSE;

    for (int race = 0; race < game->race_count; race++) {
        characters[race] = game->races[race].dead ? NULL : match->entrants[race].old;
        any |= characters[race] != NULL;
    }
    if (any)
        old_host_orders(match->old_host, game, characters, orders);
}

static void ask_bots(const Match *match, char **orders)
{
    const Game *game = match->game;
    g_autoptr(Survey) survey = survey_new(game);

    for (int race = 0; race < game->race_count; race++) {
        if (!match->entrants[race].character || game->races[race].dead)
            continue;
        g_autoptr(View) view = view_new(survey, race);
        g_autoptr(GArray) letters = bot_letters_new();

        orders[race] = bot_order(view, match->entrants[race].character, letters);
        if (match->story)
            story_add_letters(match->story, race, letters);
    }
}

void match_give_orders(Match *match, Game *replica)
{
    const Game *game = match->game;
    g_autofree char **orders = g_new0(char *, game->race_count);
    g_autofree int *races = turn_order_of_races(game);

    play_tricks(match, replica);
    if (match->story)
        story_catch_up(match->story);
    ask_old_bots(match, orders);
    double start = processor_seconds();

    ask_bots(match, orders);
    for (int i = 0; i < game->race_count; i++) {
        g_autofree char *order = orders[races[i]];

        if (!game->races[races[i]].dead && !match->entrants[races[i]].trickster)
            run_order(match, races[i], order ? order : "", replica);
    }
    match->seconds = processor_seconds() - start;
}
