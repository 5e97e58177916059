/* Plays bots against each other over many seeds, and prints how they did. */
#include "../support/match.h"
#include "../support/trade_watch.h"

#include <stdio.h>

enum { OPENING = 60 };

typedef struct {
    Rules *rules;
    int seeds, first_seed, races, turns;
    gboolean story;
} Fixture;

typedef struct {
    int seats, wins, alive;
    double share;
} Score;

typedef struct {
    int fewest_owned, fewest_lost; /* at the end of the opening */
    gint64 commands, errors;
    GArray *victories; /* int: their turns */
    TradeWatch trade;
} Totals;

static int ascending(const void *a, const void *b)
{
    return *(const int *)a - *(const int *)b;
}

static void play(const Fixture *fixture, int seed, const char *const *players, Score *scores,
                 Totals *totals)
{
    g_autoptr(Match) match = match_new(fixture->rules, seed, players, fixture->races);
    const Game *game = match->game;
    gboolean won = FALSE;

    if (fixture->story)
        match->story = story_new(game);
    watch_trade(&totals->trade, match, MIN(OPENING, fixture->turns));
    totals->fewest_owned = MIN(totals->fewest_owned, match_planets_owned(match));
    totals->fewest_lost = MIN(totals->fewest_lost, match_starting_planets_lost(match));
    watch_trade(&totals->trade, match, fixture->turns);
    totals->commands += match->commands;
    totals->errors += match->errors;
    for (int race = 0; race < game->race_count; race++) {
        Score *score = &scores[match_player(seed, players, race)];

        score->seats++;
        score->wins += game->races[race].winner;
        score->alive += !game->races[race].dead;
        score->share += match_share(match, race);
        won |= game->races[race].winner;
    }
    if (match->story) {
        for (int race = 0; race < game->race_count; race++)
            printf("%s is %s\n", game->races[race].name,
                   players[match_player(seed, players, race)]);
        printf("%s%s\n", story_text(match->story), match->mistakes->str);
    }
    if (won)
        g_array_append_val(totals->victories, game->turn);
}

static void print_totals(const Fixture *fixture, const Totals *totals)
{
    const int *turns = (int *)totals->victories->data;
    guint won = totals->victories->len;

    g_array_sort(totals->victories, ascending);
    printf("Won by turn %d: %u of %d", fixture->turns, won, fixture->seeds);
    if (won)
        printf(", in turns %d to %d, median %d", turns[0], turns[won - 1], turns[won / 2]);
    printf("\nIn turn %d: at least %d planets owned and %d starting planets lost to war\n",
           MIN(OPENING, fixture->turns), totals->fewest_owned, totals->fewest_lost);
    printf("Errors: %" G_GINT64_FORMAT " in %" G_GINT64_FORMAT " commands\n", totals->errors,
           totals->commands);
}

static void print_trade(const TradeWatch *trade)
{
    printf("Prices: %.2f to %.2f times the opening ones, and within a factor of %d in %.1f%% of "
           "cases\n",
           trade->lowest, trade->highest, PLAYABLE_FACTOR, 100.0 * trade->playable / trade->prices);
    printf("Races bought or sold in %.0f%% of their turns, and were in debt in %.1f%%\n",
           100.0 * trade->trading / trade->race_turns, 100.0 * trade->in_debt / trade->race_turns);
    printf("Production: %.1f%% FINANCE, %.1f%% TRADE\n",
           100 * trade->made[FINANCE] / trade->production,
           100 * trade->made[TRADE] / trade->production);
}

static void hold(const Fixture *fixture, const char *const *players)
{
    g_autofree Score *scores = g_new0(Score, g_strv_length((GStrv)players));
    g_autoptr(GArray) victories = g_array_new(FALSE, FALSE, sizeof(int));
    Totals totals = {.fewest_owned = G_MAXINT, .fewest_lost = G_MAXINT, .victories = victories};

    for (int seed = fixture->first_seed; seed < fixture->first_seed + fixture->seeds; seed++)
        play(fixture, seed, players, scores, &totals);
    printf("%d games of %d races, %s rules\n", fixture->seeds, fixture->races,
           fixture->rules->name);
    printf("%-16s %6s %6s %6s %11s\n", "Player", "Seats", "Wins", "Alive", "Population");
    for (int i = 0; players[i]; i++) {
        g_autofree char *name = g_path_get_basename(players[i]);

        printf("%-16s %6d %6d %6d %10.1f%%\n", name, scores[i].seats, scores[i].wins,
               scores[i].alive, 100 * scores[i].share / MAX(scores[i].seats, 1));
    }
    print_totals(fixture, &totals);
    if (fixture->rules->has[HOUSE_MARKET])
        print_trade(&totals.trade);
    putchar('\n');
    fflush(stdout);
}

static void hold_all(Fixture fixture)
{
    g_auto(GStrv) names = character_names();

    hold(&fixture, (const char *const *)names);
    if (fixture.rules->has[HOUSE_MARKET])
        hold(&fixture, (const char *const[]){"builder", "abstainer", "trader", NULL});
    fixture.races = 2;
    for (char **name = names; *name; name++) {
        hold(&fixture, (const char *const[]){*name, "researcher", NULL});
        hold(&fixture, (const char *const[]){*name, "coloniser", NULL});
    }
}

int main(int argc, char **argv)
{
    Fixture fixture = {.seeds = 60, .first_seed = 1, .races = 10, .turns = 200};
    g_autofree char *ruleset = NULL;
    const GOptionEntry options[] = {
        {"rules", 0, 0, G_OPTION_ARG_STRING, &ruleset, "A rule set, its file, or all", "NAME"},
        {"seeds", 0, 0, G_OPTION_ARG_INT, &fixture.seeds, "The number of games", "N"},
        {"first", 0, 0, G_OPTION_ARG_INT, &fixture.first_seed, "The first seed", "N"},
        {"races", 0, 0, G_OPTION_ARG_INT, &fixture.races, "The races in a game", "N"},
        {"turns", 0, 0, G_OPTION_ARG_INT, &fixture.turns, "The longest game", "N"},
        {"story", 0, 0, G_OPTION_ARG_NONE, &fixture.story, "Tell each game's diplomacy", NULL},
        {0},
    };
    g_autoptr(GOptionContext) context = g_option_context_new("[PLAYER...]");

    g_option_context_add_main_entries(context, options, NULL);
    gboolean understood = g_option_context_parse(context, &argc, &argv, NULL);
    g_autoptr(Rules) rules = fixture.rules = match_rules(ruleset ? ruleset : "standard");

    if (!understood || !rules || fixture.races < 2 || fixture.seeds < 1 || fixture.first_seed < 0) {
        g_autofree char *help = g_option_context_get_help(context, TRUE, NULL);

        fputs(help, stderr);
        return 2;
    }
    if (argc > 1)
        hold(&fixture, (const char *const *)argv + 1);
    else
        hold_all(fixture);
    return 0;
}
