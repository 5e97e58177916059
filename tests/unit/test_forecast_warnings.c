/* The warnings that end a forecast. */
#include "../support/ordering.h"
#include "../support/reports.h"
#include "../support/turns.h"
#include "galaxy/engine/forecast.h"
#include "galaxy/engine/market.h"

#include <string.h>

enum { STEPS = 20000 };

static void assert_warned(const View *view, const char *expected)
{
    g_autoptr(GString) tables = g_string_new(NULL), warnings = g_string_new(NULL);

    report_forecast(view, STEPS, ENGLISH, tables, warnings);
    g_assert_cmpstr(strstr(warnings->str, "Warnings\n\n") + strlen("Warnings\n\n"), ==, expected);
}

static void assert_warnings(const Game *game, const char *expected)
{
    g_autoptr(Survey) survey = survey_new(game);
    g_autoptr(View) view = view_new(survey, ALPHA);

    assert_warned(view, expected);
}

static void test_idle_ships(void)
{
    g_autoptr(Game) game = world_new("standard");

    with_cargo(world_group(game, ALPHA, "Freighter", 2, 1), CAP, 5);
    with_cargo(world_group(game, ALPHA, "Freighter", 3, 4), COL, 1);
    launched(game, with_cargo(world_group(game, ALPHA, "Freighter", 1, 1), MAT, 1), 5);
    assert_warnings(game, "- Group 1 stays at #1 with 10.00 CAP aboard.\n"
                          "- Group 2 stays at #4 with 3.00 COL aboard.\n");
    accepted(game, "R 1 CAP 5\nR 1 COL 4");
    assert_warnings(game, "None.\n");
    accepted(game, "N 1 Home\nJ 1 Convoy 1");
    game_planet(game, 4)->size = 0;
    assert_warnings(game, "- Group 2 stays at #4 with 3.00 COL aboard.\n"
                          "- Group 4 stays at Home with 5.00 CAP aboard.\n");
}

static void test_empty_routes(void)
{
    g_autoptr(Game) game = world_new("standard");
    const char *const idle_route = "- The MAT route from #1 to #4 has no ship to use.\n";

    planet_receive(game_planet(game, 4), ALPHA, COL, 10);
    world_group(game, ALPHA, "Drone", 5, 1);
    in_fleet(game, ALPHA, world_group(game, ALPHA, "Freighter", 1, 1));
    world_fly(game, ALPHA, world_group(game, ALPHA, "Freighter", 1, 1), 4, 9);
    accepted(game, "R 1 MAT 4");
    assert_warnings(game, idle_route);
    accepted(game, "R 4 EMP 1");
    assert_warnings(game, "None.\n");
    accepted(game, "R 4 EMP\nP 1 Freighter");
    assert_warnings(game, "None.\n");
}

/* With no stock, the home world puts 1000 / 10.1 = 99.01 mass into ships each turn. */
static void test_slow_yards(void)
{
    g_autoptr(Game) game = world_new("standard");

    accepted(game, "D Big 396 0 0 0 0\nP 1 Big");
    assert_warnings(game, "None.\n");
    accepted(game, "D Huge 397 0 0 0 0\nP 1 Huge");
    assert_warnings(game, "- #1 needs 5 turns for its next Huge, at this rate.\n");
    game_planet(game, 1)->progress = 3500;
    assert_warnings(game, "None.\n");
    game_planet(game, 1)->resources = 0;
    assert_warnings(game, "- #1 cannot finish its Huge: bring it materials.\n");
    game_planet(game, 1)->stock[MAT] = 397;
    assert_warnings(game, "None.\n");
}

static void test_incoming(void)
{
    g_autoptr(Game) game = world_new("standard");

    world_fly(game, BETA, world_group(game, BETA, "Drone", 7, 2), 1, 20);
    world_fly(game, BETA, world_group(game, BETA, "Drone", 8, 2), 1, 20.01);
    world_fly(game, BETA, world_group(game, BETA, "Drone", 9, 2), 4, 1);
    world_fly(game, GAMMA, world_group(game, GAMMA, "Drone", 10, 2), 1, 1);
    assert_warnings(game, "- Foreign ships of mass 17.00 reach #1 next turn.\n");
}

static void test_enemies(void)
{
    g_autoptr(Game) game = world_new("standard");

    world_group(game, BETA, "Drone", 1, 1);
    world_group(game, ALPHA, "Drone", 1, 4);
    world_group(game, BETA, "Drone", 1, 4);
    assert_warnings(game, "None.\n");
    world_group(game, GAMMA, "Fighter", 1, 1);
    world_fly(game, ALPHA, world_group(game, ALPHA, "Fighter", 1, 1), 4, 1);
    world_group(game, GAMMA, "Drone", 1, 4);
    assert_warnings(game,
                    "- There may be fighting at #1: you are at war with Gamma.\n"
                    "- There may be fighting at #4: you are at war with Gamma and others there.\n");
    accepted(game, "A Alpha");
    assert_warnings(game, "None.\n");
}

static void test_new_ships_do_not_fight(void)
{
    g_autoptr(Game) game = world_new("standard");

    world_group(game, BETA, "Drone", 1, 1);
    accepted(game, "D Gun 1 1 1 0 0\nP 1 Gun");
    assert_warnings(game, "None.\n");
}

static void test_forgotten_war(void)
{
    g_autoptr(Game) game = world_new("standard");

    world_group(game, ALPHA, "Fighter", 1, 2);
    world_fly(game, ALPHA, world_group(game, ALPHA, "Drone", 1, 1), 2, 1);
    accepted(game, "A Beta");
    assert_warnings(game, "None.\n");
    world_fly(game, ALPHA, world_group(game, ALPHA, "Fighter", 1, 1), 2, 1);
    world_fly(game, ALPHA, world_group(game, ALPHA, "Cruiser", 1, 1), 2, 1);
    assert_warnings(game, "- Your guns will not bomb #2: you are at peace with Beta.\n");
    accepted(game, "W Beta");
    assert_warnings(game, "None.\n");
}

static void test_what_is_not_known(void)
{
    g_autoptr(Game) game = team_world();

    game->races[GAMMA].peace[ALPHA] = FALSE;
    game_planet(game, 1)->stock[COL] = 5;
    world_type(game, ALPHA, "Settler", 9, 0, 0, 0, 1);
    world_group(game, ALPHA, "Settler", 1, 1);
    game_planet(game, 3)->population = 500;
    accepted(game, "R 1 COL 4");
    assert_warnings(game, "- Colonists reach #4, which you do not see. They land if they can.\n"
                          "- Research on the planets of Gamma that you do not see is left out.\n");
}

static void test_recall_in_a_check(void)
{
    g_autoptr(Game) game = world_new("standard");

    launched(game, with_cargo(world_group(game, ALPHA, "Freighter", 1, 4), COL, 1), 1);
    g_autoptr(Survey) survey = survey_new(game);
    g_autoptr(View) view = view_new(survey, ALPHA);
    g_autoptr(Trial) trial =
        trial_of_order(view, "S 1 4\nR 1 COL 4\nP 1 Freighter", default_context());

    assert_warned(trial->view,
                  "- Colonists reach #4, which you do not see. They land if they can.\n");
}

/* A thousand people pay 500 doubloons, and a Battleship of mass 90 costs 90. */
static void test_debt(void)
{
    g_autoptr(Game) game =
        world_under("[market]\nmarket = true\n[upkeep]\nupkeep = true\nmass_cost = 1\ntax = 0.5\n");

    game_market(game)->accounts[ALPHA].doubloons = 400;
    world_group(game, ALPHA, "Battleship", 10, 1);
    assert_warnings(game, "None.\n");
    world_group(game, ALPHA, "Drone", 3, 1);
    assert_warnings(game, "- You will be 3.00 doubloons in debt, and lose ships and production.\n");
}

/* A unit of CAP costs 200, and a point moves 10 units. */
static void test_business(void)
{
    g_autoptr(Game) game = world_new("merchant");

    game_market(game)->accounts[ALPHA].doubloons = 500;
    game_market(game)->accounts[ALPHA].points = 3;
    accepted(game, "I 1 CAP 2");
    assert_warnings(game, "None.\n");
    accepted(game, "I 1 CAP 3\nE 1 MAT 5\n$ 4");
    assert_warnings(game,
                    "- #1 buys only 2.50 CAP: too few doubloons.\n"
                    "- #1 sells only 0.00 MAT: too little in stock.\n"
                    "- Your bid is cut to 2: too few trade points.\n"
                    "- Your share of the pool is reckoned as if nobody else traded or bid.\n");
    accepted(game,
             "I 1 CAP\nE 1 MAT\n$ 0\nA Beta\n= Beta 1 9 DOUBLOONS FOR 1 COL\n= Gamma 1 FOR 1 COL");
    assert_warnings(game, "- The deal with Beta is left out: it needs their order too.\n"
                          "- The deal with Gamma will fail: you are at war.\n");
}

static void test_many_of_a_kind(void)
{
    g_autoptr(Game) game = world_new("standard");
    g_autoptr(GString) expected = g_string_new(NULL);

    for (int number = 1; number <= 13; number++)
        with_cargo(world_group(game, ALPHA, "Freighter", 1, 1), MAT, 1);
    for (int number = 1; number <= 10; number++)
        g_string_append_printf(expected, "- Group %d stays at #1 with 1.00 MAT aboard.\n", number);
    assert_warnings(game, g_string_append(expected, "- And 3 more like that.\n")->str);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    ADD_TEST("warnings", idle_ships);
    ADD_TEST("warnings", empty_routes);
    ADD_TEST("warnings", slow_yards);
    ADD_TEST("warnings", incoming);
    ADD_TEST("warnings", enemies);
    ADD_TEST("warnings", new_ships_do_not_fight);
    ADD_TEST("warnings", forgotten_war);
    ADD_TEST("warnings", what_is_not_known);
    ADD_TEST("warnings", recall_in_a_check);
    ADD_TEST("warnings", debt);
    ADD_TEST("warnings", business);
    ADD_TEST("warnings", many_of_a_kind);
    return g_test_run();
}
