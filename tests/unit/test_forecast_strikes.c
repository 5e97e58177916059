/* What a forecast says of battles and bombing. A Cruiser bombs with (sqrt(15) / 10 + 1) x 15 =
 * 20.81, destroys a Fighter with every shot, and cannot be hurt by one. */
#include "../support/ordering.h"
#include "../support/reports.h"
#include "../support/turns.h"
#include "galaxy/engine/simulate.h"
#include "galaxy/engine/strikes.h"

#include <string.h>

#define SEEN "If the ships that you see stay and no others come, worst first:\n"
#define BLIND "You do not see these planets, so the outcome is unknown:\n"

static char *strikes_of(const Game *game, gint64 steps)
{
    g_autoptr(Survey) survey = survey_new(game);
    g_autoptr(View) view = view_new(survey, ALPHA);
    g_autoptr(GString) tables = g_string_new(NULL), rest = g_string_new(NULL);

    report_forecast(view, steps, ENGLISH, tables, rest);
    const char *start = strstr(rest->str, "\t\tStrikes\n\n");

    if (!start)
        return g_strdup("");
    start += strlen("\t\tStrikes\n\n");
    return g_strndup(start, strstr(start, "\n\t\tWarnings") - start);
}

static void assert_strikes(const Game *game, const char *expected)
{
    g_autofree char *told = strikes_of(game, SIMULATION_STEPS);

    g_assert_cmpstr(told, ==, expected);
}

static void assert_says(const Game *game, gint64 steps, const char *part)
{
    g_autofree char *told = strikes_of(game, steps);

    if (!strstr(told, part))
        g_error("no \"%s\" in:\n%s", part, told);
}

static void arriving(Game *game, const char *type, gint64 ships, int planet)
{
    world_fly(game, ALPHA, world_group(game, ALPHA, type, ships, 1), planet, 0.5);
}

static void test_battle_and_bombing(void)
{
    g_autoptr(Game) game = world_new("standard");

    world_group(game, ALPHA, "Drone", 1, 2);
    world_group(game, BETA, "Fighter", 3, 2);
    world_fly(game, ALPHA, world_group(game, ALPHA, "Cruiser", 7, 1), 2, 29);
    assert_strikes(game, "");
    arriving(game, "Cruiser", 5, 2);
    assert_strikes(game, SEEN "- #2: Your 6 ships meet 3 of Beta.\n"
                              "  Win 100%, draw 0%, loss 0%.\n"
                              "  On average you lose 1.0 ships, and they 3.0.\n"
                              "  Your bombs kill about 104 of the 1000 people of Beta.\n");
    run_turns(game, 1);
    g_assert_cmpfloat_with_epsilon(g_array_index(game->bombings, Bombing, 0).power, 104, 0.5);
    assert_strikes(game, SEEN "- #2: Your 5 ships meet no enemy ships.\n"
                              "  Your bombs kill about 104 of the 968 people of Beta.\n");
    world_group(game, ALPHA, "Cruiser", 42, 2);
    assert_says(game, SIMULATION_STEPS, "of Beta.\n  The planet is wiped out.\n");
}

/* Whoever fires first wins, and each ship is as likely to be the first. The one that waits fights
 * alone, and if it falls its relief has an even chance too: 1/2 + 1/4. Together they could not
 * lose. */
static void test_two_battles(void)
{
    g_autoptr(Game) game = world_new("standard");

    for (int race = ALPHA; race <= BETA; race++) {
        world_type(game, race, "Dart", 1, 1, 1, 0, 0);
        world_group(game, race, "Dart", 1, 4);
    }
    arriving(game, "Dart", 1, 4);
    g_autofree char *told = strikes_of(game, SIMULATION_STEPS);

    g_assert_cmpfloat_with_epsilon(g_ascii_strtod(strstr(told, "Win ") + 4, NULL), 75, 4);
}

static void test_who_takes_part(void)
{
    g_autoptr(Game) game = world_new("standard");

    world_group(game, BETA, "Cruiser", 2, 1);
    world_group(game, ALPHA, "Fighter", 1, 1);
    world_group(game, ALPHA, "Battleship", 10, 1)->state = UPGRADE;
    launched(game, world_group(game, ALPHA, "Battleship", 20, 1), 3);
    world_group(game, ALPHA, "Freighter", 4, 1);
    accepted(game, "R 1 EMP 4\nP 1 Battleship");
    assert_strikes(game, SEEN "- #1: Your 5 ships meet 2 of Beta.\n"
                              "  Win 0%, draw 0%, loss 100%.\n"
                              "  On average you lose 5.0 ships, and they 0.0.\n"
                              "  Their bombs kill about 42 of your 1000 people.\n");
}

static void test_stances(void)
{
    g_autoptr(Game) game = world_new("standard");

    world_group(game, ALPHA, "Cruiser", 1, 2);
    world_group(game, ALPHA, "Drone", 1, 4);
    world_group(game, GAMMA, "Fighter", 1, 4);
    world_group(game, GAMMA, "Fighter", 2, 2);
    world_group(game, BETA, "Drone", 5, 2);
    assert_says(game, SIMULATION_STEPS, "Your 1 ship meets 7 of Gamma and others.");
    accepted(game, "A Alpha");
    assert_strikes(game, "");

    /* Gamma shoots the Drone, and so shows that it is at war. */
    run_turns(game, 1);
    world_group(game, GAMMA, "Fighter", 2, 2);
    assert_strikes(game, SEEN "- #2: Your 1 ship meets 2 of Gamma.\n"
                              "  A race that fought you last turn may do so again.\n"
                              "  Win 100%, draw 0%, loss 0%.\n"
                              "  On average you lose 0.0 ships, and they 2.0.\n");
}

static void test_out_of_sight(void)
{
    g_autoptr(Game) game = world_new("standard");

    world_group(game, BETA, "Battleship", 9, 2);
    arriving(game, "Drone", 1, 3);
    arriving(game, "Cruiser", 1, 4);
    arriving(game, "Cruiser", 5, 2);
    assert_strikes(game, BLIND "- #2: Your 5 ships arrive with bombing power 104.05.\n"
                               "- #4: Your 1 ship arrives with bombing power 20.81.\n");
}

static Game *many_fronts(int count)
{
    Game *game = world_new("standard");

    for (int front = 1; front <= count; front++) {
        int planet = world_planet(game, 20 + front % 100, 50 + (int)(front / 100), 100, 1)->number;

        world_group(game, ALPHA, "Fighter", front, planet);
        world_group(game, BETA, "Cruiser", 1, planet);
    }
    return game;
}

/* The largest fleet is in no danger, and is among those left out. */
static void test_worst_first(void)
{
    g_autoptr(Game) game = many_fronts(12);

    world_group(game, ALPHA, "Battleship", 50, 2);
    g_autofree char *told = strikes_of(game, SIMULATION_STEPS);

    g_assert_true(g_str_has_prefix(told, SEEN "- #17: Your 12 ships meet 1 of Beta.\n"));
    g_assert_true(g_str_has_suffix(told, "you lose 3.0 ships, and they 0.0.\n"
                                         "- And 3 more, where you seem to risk less.\n"));
}

static void test_work_is_bounded(void)
{
    g_autoptr(Game) game = many_fronts(400);
    g_autoptr(Survey) survey = survey_new(game);
    g_autoptr(View) view = view_new(survey, ALPHA);
    g_autoptr(Trial) next = trial_of_turn(view);
    g_autoptr(Strikes) strikes = strikes_foresee(view, next, 1000000);
    gint64 work = 0;

    g_assert_cmpint(strikes->seen.left_out, ==, 390);
    FOR_EACH_IN (const Strike, strike, strikes->seen.told)
        work += strike->odds->work;
    g_assert_cmpint(work, >, 0);
    g_assert_cmpint(work, <=, 100000);
    assert_says(game, 1000000, "This is rough: it rests on ");
    assert_says(game, 1000, "meet 1 of Beta.\n  This is too large for a forecast");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    ADD_TEST("strikes", battle_and_bombing);
    ADD_TEST("strikes", two_battles);
    ADD_TEST("strikes", who_takes_part);
    ADD_TEST("strikes", stances);
    ADD_TEST("strikes", out_of_sight);
    ADD_TEST("strikes", worst_first);
    ADD_TEST("strikes", work_is_bounded);
    return g_test_run();
}
