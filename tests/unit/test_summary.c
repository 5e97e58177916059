/* What the covering letter tells of when it cannot tell of everything. */
#include "../support/reports.h"
#include "../support/turns.h"

#include <string.h>

static void assert_told(const Game *game, const char *expected)
{
    g_autoptr(Survey) survey = survey_new(game);
    g_autoptr(View) view = view_new(survey, ALPHA);
    g_autoptr(GString) text = g_string_new(NULL);

    report_summary(view, ENGLISH, text);
    g_assert_cmpstr(strstr(text->str, "\n\n") + 2, ==, expected);
}

/* Beta's gun destroys whatever has no shields, and Alpha's ships cannot shoot back. */
static void ambush(Game *game, const char *type, int ships)
{
    int planet = world_planet(game, 20 + game->planet_count, 50, 100, 1)->number;

    world_group(game, ALPHA, type, ships, planet);
    world_group(game, BETA, "Gunship", 1, planet);
}

static void test_worst_loss_first(void)
{
    g_autoptr(Game) game = world_new("standard");

    world_type(game, ALPHA, "Barge", 200, 0, 0, 0, 0);
    world_group(game, ALPHA, "Gunship", 1, 4);
    world_group(game, BETA, "Drone", 500, 4);
    for (int ships = 1; ships <= 4; ships++)
        ambush(game, "Drone", ships);
    ambush(game, "Drone", 90);
    ambush(game, "Barge", 1);
    run_turns(game, 1);
    assert_told(game, "Battle at 11: you lost 1 of 1 ship, others lost 0.\n"
                      "Battle at 10: you lost 90 of 90 ships, others lost 0.\n"
                      "Battle at 9: you lost 4 of 4 ships, others lost 0.\n"
                      "Battle at 8: you lost 3 of 3 ships, others lost 0.\n"
                      "Battle at 7: you lost 2 of 2 ships, others lost 0.\n"
                      "And 2 more in the report.\n");
}

static void raid(Game *game, int attacker, int owner, double population, int ships)
{
    Planet *planet = world_planet(game, 20 + game->planet_count, 50, 1000, 1);

    planet_receive(planet, owner, COL, population / 8);
    planet_settle(game->rules, planet);
    world_group(game, attacker, "Gunship", ships, planet->number);
}

/* A Gunship kills between four and six people. */
static void test_lost_planets_first(void)
{
    g_autoptr(Game) game = world_new("standard");

    raid(game, ALPHA, BETA, 1000, 100);
    raid(game, ALPHA, BETA, 2, 1);
    raid(game, BETA, ALPHA, 1000, 1);
    raid(game, BETA, ALPHA, 1000, 100);
    raid(game, BETA, ALPHA, 2, 100);
    raid(game, BETA, ALPHA, 40, 20);
    run_turns(game, 1);
    assert_told(game, "Beta wiped out your planet 11.\nBeta wiped out your planet 10.\n"
                      "Beta bombed your planet 9.\nBeta bombed your planet 8.\n"
                      "You wiped out 7, a planet of Beta.\nAnd 1 more in the report.\n");
}

/* A Drone has mass 1 and speed 20. */
static void test_drones_hide_no_fleet(void)
{
    g_autoptr(Game) game = world_new("standard");

    for (int ships = 1; ships <= 6; ships++)
        world_fly(game, BETA, world_group(game, BETA, "Drone", ships, 2), 1, ships);
    world_fly(game, BETA, world_group(game, BETA, "Drone", 500, 2), 1, 25);
    assert_told(game, "Incoming to 1: mass 6.00, in 1 turn.\nIncoming to 1: mass 5.00, in 1 turn.\n"
                      "Incoming to 1: mass 4.00, in 1 turn.\nIncoming to 1: mass 3.00, in 1 turn.\n"
                      "Incoming to 1: mass 500.00, in 2 turns.\nAnd 2 more in the report.\n");
}

/* The quake takes a tenth of the people, and of the home world's industry with them. */
static void test_worst_event_first(void)
{
    g_autoptr(Game) game = world_under("[events]\nevents = true\nchance = 1\nusual = false\n"
                                       "[event Quake]\ntext = A quake.\npopulation = -10%\n");

    for (int size = 600; size <= 3000; size += 600) {
        Planet *planet = world_planet(game, 20 + game->planet_count, 50, size, 1);

        planet_receive(planet, ALPHA, COL, size);
        planet_settle(game->rules, planet);
    }
    run_turns(game, 1);
    g_autofree char *told = reports_of(game, ALPHA);

    g_assert_nonnull(strstr(told, "At 10: A quake.\nAt 9: A quake.\nAt 1: A quake.\n"
                                  "At 8: A quake.\nAt 7: A quake.\nAnd 1 more in the report.\n"));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    ADD_TEST("summary", worst_loss_first);
    ADD_TEST("summary", lost_planets_first);
    ADD_TEST("summary", drones_hide_no_fleet);
    ADD_TEST("summary", worst_event_first);
    return g_test_run();
}
