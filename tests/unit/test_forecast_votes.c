/* The warning that the votes end the game, held against the turn that follows. */
#include "../support/ordering.h"
#include "../support/reports.h"
#include "../support/turns.h"
#include "galaxy/engine/random.h"

#include <string.h>

#define ENDS "- As the votes stand, they end the game next turn.\n"
#define MAY_END "- The votes may end the game next turn.\n"

static char *warnings_of(const Game *game)
{
    g_autoptr(Survey) survey = survey_new(game);
    g_autoptr(View) view = view_new(survey, ALPHA);
    g_autoptr(GString) tables = g_string_new(NULL), rest = g_string_new(NULL);

    report_forecast(view, 1000, ENGLISH, tables, rest);
    return g_strdup(rest->str + strlen("\t\tWarnings\n\n"));
}

static void assert_warned(const Game *game, const char *expected, gboolean ends)
{
    g_autofree char *told = warnings_of(game);
    g_autoptr(Game) played = game_copy(game);

    g_assert_cmpstr(told, ==, expected);
    turn_run(played, NULL);
    g_assert_cmpint(played->ended, ==, ends);
}

/* Full planets, and a count in which each race has voted as given. */
static Game *electorate(const char *name, int races, const double *people, const int *votes)
{
    g_autoptr(Rules) rules = rules_builtin(name);
    static const char *const names[] = {"Alpha", "Beta", "Gamma", "Delta"};
    Game *game = game_new("demo", rules, "seed", 200, races, races);

    for (int race = 0; race < races; race++) {
        Planet *planet = game_planet(game, race + 1);

        g_snprintf(game->races[race].name, sizeof(Name), "%s%.0d", names[race % 4], race / 4);
        game->races[race].vote = votes[race];
        planet->x = 5 * race;
        planet->owner = race;
        planet->product.kind = PRODUCT_CAP;
        planet->size = planet->population = people[race];
    }
    game_count_votes(game);
    return game;
}

static void test_the_deciding_vote(void)
{
    g_autoptr(Game) game = world_new("standard");

    game_count_votes(game);
    assert_warned(game, "None.\n", FALSE);
    accepted(game, "V Beta");
    assert_warned(game,
                  ENDS "  Beta would win, and you would not.\n"
                       "- Your vote for Beta decides that. V Alpha takes it back.\n",
                  TRUE);
}

/* Beta has 5 of 10 votes with Alpha's 3, which must not be counted twice. */
static void test_an_old_vote(void)
{
    g_autoptr(Game) game = electorate("standard", 4, (double[]){3000, 2000, 2600, 2400},
                                      (int[]){BETA, BETA, GAMMA, 3});

    assert_warned(game, "None.\n", FALSE);
}

static void test_closing_a_ring(void)
{
    const double people[] = {3000, 2000, 2600, 2400};
    const int votes[] = {ALPHA, GAMMA, ALPHA, 3};
    g_autoptr(Game) game = electorate("standard", 4, people, votes);
    g_autoptr(Game) crazy = electorate("crazy", 4, people, votes);

    accepted(game, "V Beta");
    assert_warned(game,
                  ENDS "  You would win, with Beta and Gamma.\n"
                       "- Your vote for Beta decides that. V Alpha takes it back.\n",
                  TRUE);
    accepted(crazy, "V Beta");
    assert_warned(crazy, "None.\n", FALSE);
}

/* 1900 of 2900 are less than two thirds, and 2052 of 3052 are more. */
static void test_standing_votes(void)
{
    g_autoptr(Game) mine = electorate("standard", 2, (double[]){1900, 1000}, (int[]){ALPHA, BETA});
    g_autoptr(Game) theirs =
        electorate("standard", 2, (double[]){1000, 1900}, (int[]){ALPHA, BETA});

    assert_warned(mine, "None.\n", FALSE);
    game_planet(mine, 1)->size = game_planet(theirs, 2)->size = 2500;
    assert_warned(mine, ENDS "  You would win alone.\n", TRUE);
    assert_warned(theirs, MAY_END "  Beta would win, and you would not.\n", TRUE);
    world_group(theirs, ALPHA, "Drone", 1, 2);
    assert_warned(theirs, ENDS "  Beta would win, and you would not.\n", TRUE);
    game_planet(theirs, 2)->size = 1900;
    assert_warned(theirs, "None.\n", FALSE);
}

static void test_a_silent_race_leaves(void)
{
    g_autoptr(Game) game =
        electorate("standard", 3, (double[]){1000, 2100, 1500}, (int[]){ALPHA, BETA, GAMMA});

    game->races[GAMMA].silence = 8;
    assert_warned(game, "None.\n", FALSE);
    game->races[GAMMA].silence = 9;
    assert_warned(game, MAY_END "  Beta would win, and you would not.\n", TRUE);
}

static void test_teams(void)
{
    g_autoptr(Game) game = team_world();

    assert_warned(game, ENDS "  You would win, with Gamma.\n", TRUE);
    game_planet(game, 2)->population = game_planet(game, 2)->size = 1100;
    assert_warned(game, "None.\n", FALSE);
}

/* Random votes with a favourite, after which Alpha changes its own. */
static Game *random_electorate(int seed)
{
    Random random = random_stream("votes", 0, "", seed);
    int races = 3 + (int)random_below(&random, 10), votes[RACES_MAX];
    double people[RACES_MAX];

    for (int race = 0; race < races; race++) {
        int whim = (int)random_below(&random, 3);

        people[race] = 500 + (double)random_below(&random, race == ALPHA ? 20000 : 9000);
        votes[race] = whim == 0 ? race : (whim == 1 ? BETA : (int)random_below(&random, races));
    }
    Game *game = electorate("standard", races, people, votes);

    game->races[ALPHA].vote = (int)random_below(&random, 3);
    return game;
}

static void test_random_votes(void)
{
    int ends = 0, missed = 0, others = 0, false_alarms = 0;

    for (int seed = 0; seed < 2000; seed++) {
        g_autoptr(Game) game = random_electorate(seed);
        g_autofree char *told = warnings_of(game);

        turn_run(game, NULL);
        ends += game->ended;
        others += !game->ended;
        missed += game->ended && !strstr(told, "the game next turn");
        false_alarms += !game->ended && strstr(told, ENDS);
    }
    g_test_message("%d of %d ends missed; %d false alarms in %d", missed, ends, false_alarms,
                   others);
    g_assert_cmpint(missed, <, ends / 50);
    g_assert_cmpint(false_alarms, <, others / 50);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    ADD_TEST("votes", the_deciding_vote);
    ADD_TEST("votes", an_old_vote);
    ADD_TEST("votes", closing_a_ring);
    ADD_TEST("votes", standing_votes);
    ADD_TEST("votes", a_silent_race_leaves);
    ADD_TEST("votes", teams);
    ADD_TEST("votes", random_votes);
    return g_test_run();
}
