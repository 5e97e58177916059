/* Upkeep, sentence by sentence. */
#include "../support/bazaar.h"
#include "../support/reports.h"
#include "../support/round_trip.h"

#include <string.h>

#define UPKEEP STILL_MARKET "[upkeep]\nupkeep = true\nmass_cost = 1\ntax = 0.5\ndesertion = 0.1\n"

static void test_bill(void)
{
    g_autoptr(Game) game = world_under(UPKEEP);

    world_fly(game, ALPHA, with_cargo(world_group(game, ALPHA, "Freighter", 3, 1), MAT, 5), 3, 90);
    world_known_type(game, ALPHA, "Drone");
    ordered(game, ALPHA, "P 1 Drone");
    run_turns(game, 1);
    /* Three freighters of mass 20 without their cargo, and the 99 drones just built. */
    assert_rows(game, ALPHA, "Your Upkeep", "500.00 159.00 0 0.00\n");
    assert_near(account_of(game, ALPHA)->doubloons, 341);
}

static void test_finance_pays_it(void)
{
    g_autoptr(Game) game = world_under(UPKEEP);

    world_group(game, ALPHA, "Drone", 10500, 1);
    ordered(game, ALPHA, "P 1 FINANCE");
    run_turns(game, 1);
    assert_rows(game, ALPHA, "Your Upkeep", "500.00 10500.00 0 0.00\n");
}

static void test_desertion(void)
{
    g_autoptr(Game) game = world_under(UPKEEP);

    world_group(game, ALPHA, "Drone", 2000, 1);
    world_group(game, BETA, "Drone", 2000, 2);
    endow(game, BETA, -1e6, 0);
    run_turns(game, 1);
    g_assert_cmpint(numbered(game, ALPHA, 1)->ships, ==, 2000 - 150); /* a tenth of 1500 / 2000 */
    g_assert_cmpint(numbered(game, BETA, 1)->ships, ==, 2000 - 200);
    assert_rows(game, ALPHA, "Your Market Account", "0.00 1500.00 0.00\n");
}

static void test_single_ships_desert_on_average(void)
{
    g_autoptr(Game) game = world_under(UPKEEP);

    for (int i = 0; i < 5000; i++)
        world_group(game, ALPHA, "Drone", 1, 1)->tech[DRIVE] = 1 + i * 0.01;
    endow(game, ALPHA, -1e6, 0);
    run_turns(game, 1);
    /* 500, with a standard deviation of 21. */
    g_assert_cmpint(ABS((int)group_count(game, ALPHA) - 4500), <, 85);
}

static void test_letter_warns_of_debt(void)
{
    /* At 1500 a turn. A balance of 0 is no debt yet. */
    const char *const warnings[] = {NULL, "in debt in 2 turns.", "in debt in 1 turn.", NULL};
    g_autoptr(Game) game = world_under(UPKEEP);

    world_group(game, ALPHA, "Drone", 2000, 1);
    endow(game, ALPHA, 4500, 0);
    for (guint turn = 0; turn < G_N_ELEMENTS(warnings); turn++) {
        run_turns(game, 1);
        g_autofree char *all = reports_of(game, ALPHA), *report = report_of(game, ALPHA, NULL);
        g_autofree char *thrifty = reports_of(game, BETA);

        if (warnings[turn])
            g_assert_nonnull(strstr(all, warnings[turn]));
        else
            g_assert_null(strstr(all, "in debt in"));
        g_assert_null(strstr(report, "in debt in"));
        g_assert_null(strstr(thrifty, "in debt in"));
    }
}

static void test_debt_buys_nothing(void)
{
    g_autoptr(Game) game = world_under(UPKEEP);

    game_planet(game, 1)->stock[CAP] = 10;
    endow(game, ALPHA, -1000, 10);
    ordered(game, ALPHA, "I 1 MAT 5\nE 1 CAP 10\nI 1 COL max");
    run_turns(game, 1);
    assert_near(game_planet(game, 1)->stock[MAT], 0);
    assert_near(account_of(game, ALPHA)->doubloons, 500); /* all spent, and then the taxes */
}

static void test_production_falls_and_recovers(void)
{
    static const double expected[] = {980, 960, 940, 920, 900, 900, 900, 900,  920,
                                      920, 940, 940, 960, 960, 980, 980, 1000, 1000};
    g_autoptr(Game) game = world_under(UPKEEP "[politics]\nsilence_limit = 99\n");
    double effort = 1000;

    for (gsize turn = 0; turn < G_N_ELEMENTS(expected); turn++) {
        Game *stored = turn % 2 ? reimported(game) : reloaded(game);

        game_free(game);
        game = stored;
        endow(game, ALPHA, turn < 7 ? -1e6 : 0, 0);
        run_turns(game, 1);
        assert_near(game->races[ALPHA].tech[DRIVE], 1 + effort / 5000);
        assert_near(planet_production(game, game_planet(game, 1)), expected[turn]);
        assert_near(planet_production(game, game_planet(game, 2)), 1000);
        effort += expected[turn];
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    ADD_TEST("upkeep", bill);
    ADD_TEST("upkeep", finance_pays_it);
    ADD_TEST("upkeep", desertion);
    ADD_TEST("upkeep", single_ships_desert_on_average);
    ADD_TEST("upkeep", letter_warns_of_debt);
    ADD_TEST("upkeep", debt_buys_nothing);
    ADD_TEST("upkeep", production_falls_and_recovers);
    return g_test_run();
}
