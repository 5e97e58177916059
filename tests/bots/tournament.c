/* Plays bots against each other over many seeds, and prints how they did. */
#include "fixture.h"

#include <stdio.h>

/* Weights are tuned on the seeds below this. */
enum { FIRST_UNTUNED_SEED = 10001 };

#define FOR_EACH_RESULT(result) FOR_EACH_OF (const Result, result, results, fixture->seeds)
#define FOR_EACH_PLACING(placing, result)                                                          \
    FOR_EACH_OF (const Placing, placing, (result)->placings, fixture->races)

typedef enum { NEW, OLD, CAMPS } Camp;

typedef struct {
    int seats, wins, alive;
    double share;
} Score;

static Camp camp_of(const Fixture *fixture, const Placing *placing)
{
    return g_str_has_prefix(fixture->players[placing->player], OLD_PREFIX) ? OLD : NEW;
}

static void add_placing(Score *score, const Placing *placing)
{
    score->seats++;
    score->wins += placing->won;
    score->alive += placing->alive;
    score->share += placing->share;
}

static void print_score(const char *player, const Score *score)
{
    g_autofree char *name = g_path_get_basename(player);

    printf("%-16s %6d %6d %6d %10.1f%%\n", name, score->seats, score->wins, score->alive,
           100 * score->share / MAX(score->seats, 1));
}

static void print_scores(const Fixture *fixture, const Result *results)
{
    g_autofree Score *scores = g_new0(Score, g_strv_length((GStrv)fixture->players));
    Score camps[CAMPS] = {0};
    int games[2][2] = {0}; /* by whether a new one won, and an old one */

    FOR_EACH_RESULT(result)
    {
        gboolean won[CAMPS] = {0};

        FOR_EACH_PLACING(placing, result)
        {
            add_placing(&scores[placing->player], placing);
            add_placing(&camps[camp_of(fixture, placing)], placing);
            won[camp_of(fixture, placing)] |= placing->won;
        }
        games[won[NEW]][won[OLD]]++;
    }
    printf("%-16s %6s %6s %6s %11s\n", "Player", "Seats", "Wins", "Alive", "Population");
    for (int i = 0; fixture->players[i]; i++)
        print_score(fixture->players[i], &scores[i]);
    if (camps[NEW].seats == 0 || camps[OLD].seats == 0 || fixture->alone)
        return;
    print_score("all new", &camps[NEW]);
    print_score("all old", &camps[OLD]);
    printf("Games won: %d by new bots alone, %d by old ones alone, %d by both\n",
           games[TRUE][FALSE], games[FALSE][TRUE], games[TRUE][TRUE]);
}

static int ascending(const void *a, const void *b)
{
    return *(const int *)a - *(const int *)b;
}

static void print_endings(const Fixture *fixture, const Result *results)
{
    g_autofree int *turns = g_new0(int, fixture->seeds);
    int won = 0, owned = G_MAXINT, lost = G_MAXINT;

    FOR_EACH_RESULT(result)
    {
        gboolean any = FALSE;

        FOR_EACH_PLACING(placing, result)
        any |= placing->won;
        if (any)
            turns[won++] = result->turn;
        owned = MIN(owned, result->owned);
        lost = MIN(lost, result->lost);
    }
    qsort(turns, won, sizeof *turns, ascending);
    printf("Won by turn %d: %d of %d", fixture->turns, won, fixture->seeds);
    if (won)
        printf(", in turns %d to %d, median %d", turns[0], turns[won - 1], turns[won / 2]);
    printf("\nIn turn %d: at least %d planets owned and %d starting planets lost to war\n",
           MIN(OPENING, fixture->turns), owned, lost);
}

static void print_work(const Fixture *fixture, const Result *results)
{
    gint64 commands = 0, errors = 0, turns = 0;
    double seconds = 0, slowest = 0, last = 0;

    FOR_EACH_RESULT(result)
    {
        commands += result->commands;
        errors += result->errors;
        turns += result->turn;
        seconds += result->seconds;
        slowest = fmax(slowest, result->slowest);
        last = fmax(last, result->last);
    }
    printf("Errors: %" G_GINT64_FORMAT " in %" G_GINT64_FORMAT " commands\n", errors, commands);
    printf("The bots took %.3f s a turn: at most %.3f s, and %.3f s in a game's last\n",
           seconds / (double)turns, slowest, last);
}

static void print_trade(const Fixture *fixture, const Result *results)
{
    TradeWatch trade = {0};

    FOR_EACH_RESULT(result)
    trade_watch_add(&trade, &result->trade);
    printf("Prices: %.2f to %.2f times the opening ones, and within a factor of %d in %.1f%% of "
           "cases\n",
           trade.lowest, trade.highest, PLAYABLE_FACTOR, 100.0 * trade.playable / trade.prices);
    printf("Races bought or sold in %.0f%% of their turns, and were in debt in %.1f%%\n",
           100.0 * trade.trading / trade.race_turns, 100.0 * trade.in_debt / trade.race_turns);
    printf("Production: %.1f%% FINANCE, %.1f%% TRADE\n",
           100 * trade.made[FINANCE] / trade.production,
           100 * trade.made[TRADE] / trade.production);
}

static void hold(Fixture fixture, const char *const *players)
{
    fixture.players = players;
    g_autofree Result *results = fixture_play(&fixture);

    printf("%d games of %d races from seed %d, %s rules%s\n", fixture.seeds, fixture.races,
           fixture.first_seed, fixture.rules->name, fixture.endless ? ", victories set aside" : "");
    print_scores(&fixture, results);
    print_endings(&fixture, results);
    print_work(&fixture, results);
    if (fixture.rules->has[HOUSE_MARKET])
        print_trade(&fixture, results);
    putchar('\n');
    fflush(stdout);
}

#define PLAYERS(...) ((const char *const[]){__VA_ARGS__, NULL})
#define CHARACTERS "builder", "diplomat", "raider"

static void hold_all(Fixture plain)
{
    Fixture alone = plain, large = plain, duel = plain;

    alone.alone = large.endless = TRUE;
    large.seeds = MIN(plain.seeds, 4);
    large.races = 30;
    large.turns = 101;
    duel.races = 2;
    hold(plain, PLAYERS(CHARACTERS));
    hold(alone, PLAYERS("pacifist", CHARACTERS));
    hold(alone, PLAYERS("bomber", CHARACTERS));
    hold(large, PLAYERS(CHARACTERS));
    if (plain.rules->has[HOUSE_MARKET])
        hold(plain, PLAYERS("builder", "abstainer", "trader"));
    for (const char *const *name = PLAYERS(CHARACTERS); *name; name++) {
        hold(duel, PLAYERS(*name, "researcher"));
        hold(duel, PLAYERS(*name, "coloniser"));
    }
    hold(plain,
         PLAYERS("builder", "old-builder", "diplomat", "old-diplomat", "raider", "old-raider"));
}

int main(int argc, char **argv)
{
    Fixture fixture = {
        .seeds = 100, .races = 10, .turns = 200, .jobs = (int)g_get_num_processors()};
    g_autofree char *ruleset = NULL;
    const GOptionEntry options[] = {
        {"rules", 0, 0, G_OPTION_ARG_STRING, &ruleset, "A rule set, its file, or all", "NAME"},
        {"seeds", 0, 0, G_OPTION_ARG_INT, &fixture.seeds, "The number of games", "N"},
        {"first", 0, 0, G_OPTION_ARG_INT, &fixture.first_seed, "The first seed", "N"},
        {"races", 0, 0, G_OPTION_ARG_INT, &fixture.races, "The races in a game", "N"},
        {"turns", 0, 0, G_OPTION_ARG_INT, &fixture.turns, "The longest game", "N"},
        {"jobs", 0, 0, G_OPTION_ARG_INT, &fixture.jobs, "The games to play at once", "N"},
        {"alone", 0, 0, G_OPTION_ARG_NONE, &fixture.alone, "The first player has one seat", NULL},
        {"endless", 0, 0, G_OPTION_ARG_NONE, &fixture.endless, "Set victories aside", NULL},
        {"story", 0, 0, G_OPTION_ARG_NONE, &fixture.story, "Tell each game's diplomacy", NULL},
        {0},
    };
    g_autoptr(GOptionContext) context = g_option_context_new("[PLAYER...]");

    g_option_context_add_main_entries(context, options, NULL);
    gboolean understood = g_option_context_parse(context, &argc, &argv, NULL);
    g_autoptr(Rules) rules = fixture.rules = match_rules(ruleset ? ruleset : "standard");

    if (!understood || !rules || fixture.races < 2 || fixture.races > RACES_MAX ||
        fixture.seeds < 1 || fixture.turns < 1 || fixture.first_seed < 0 ||
        (fixture.alone && argc < 3)) {
        g_autofree char *help = g_option_context_get_help(context, TRUE, NULL);

        fputs(help, stderr);
        return 2;
    }
    if (fixture.first_seed == 0)
        fixture.first_seed = argc > 1 ? 1 : FIRST_UNTUNED_SEED;
    if (argc > 1)
        hold(fixture, (const char *const *)argv + 1);
    else
        hold_all(fixture);
    return 0;
}
