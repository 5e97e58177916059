/* Ship building, other production, growth and settling. */
#include "../support/turns.h"

static Planet *building(Game *game, int number, const char *type, double materials)
{
    Planet *planet = game_planet(game, number);

    planet->product = (Product){PRODUCT_SHIP, world_known_type(game, planet->owner, type)};
    planet->stock[MAT] = materials;
    return planet;
}

static void test_ships_follow_the_formula(void)
{
    static const struct {
        const char *type;
        double resources, materials, spent, progress;
        int ships;
        double materials_after, progress_after;
    } cases[] = {
        {"Drone", 10, 500, 0, 0, 100, 400, 0},
        {"Drone", 10, 0, 0, 0, 99, 0, 0.1},
        {"Drone", 10, 0, 0, 10, 100, 0, 0},             /* exactly 100 x 10.1 */
        {"Drone", 10, 0, 0, 9.99, 99, 0, 10.09},        /* just short of it */
        {"Drone", 0.1, 50, 0, 0, 75, 0, 0},             /* 750 + 25 / 0.1 */
        {"Drone", 10, 500, 400, 0, 60, 440, 0},         /* upgrades come first */
        {"Drone", 10, 500, 1500, 3, 0, 500, 3},         /* L is never below 0 */
        {"Battleship", 10, 1000, 0, 0, 1, 910, 100},    /* mass 90 */
        {"Battle_Station", 10, 50, 0, 0, 0, 50, 1000},  /* nothing is debited until it is done */
        {"Battle_Station", 10, 50, 0, 1500, 1, 0, 283}, /* 2500 - 2200 - 17 */
        {"Drone", 0, 30.5, 0, 0, 30, 0.5, 10},
        {"Drone", 0, 0, 0, 10, 0, 0, 10},
        {"Battleship", 0, 1000, 0, 0, 1, 910, 100},
    };

    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(Game) game = world_new("standard");
        Planet *home = building(game, 1, cases[i].type, cases[i].materials);

        home->resources = cases[i].resources;
        home->spent = cases[i].spent;
        home->progress = cases[i].progress;
        run_turns(game, 1);
        g_assert_cmpuint(group_count(game, ALPHA), ==, cases[i].ships > 0);
        if (cases[i].ships > 0)
            assert_group(game, ALPHA, 1, cases[i].ships, IN_ORBIT, 1);
        assert_near(home->stock[MAT], cases[i].materials_after);
        assert_near(home->progress, cases[i].progress_after);
        assert_near(home->spent, 0);
    }
}

static void test_new_ships_predate_research(void)
{
    g_autoptr(Game) game = world_new("standard");

    game_planet(game, 2)->owner = ALPHA;
    game->races[ALPHA].tech[DRIVE] = 1.805;
    building(game, 2, "Drone", 0);
    run_turns(game, 1);
    assert_near(game->races[ALPHA].tech[DRIVE], 2.005);
    assert_near(numbered(game, ALPHA, 1)->tech[DRIVE], 1.81);
    assert_near(numbered(game, ALPHA, 1)->tech[WEAPONS], 0);
}

static void test_ships_are_built_in_planet_order_and_merge(void)
{
    g_autoptr(Game) game = world_new("standard");

    game_planet(game, 2)->owner = game_planet(game, 3)->owner = ALPHA;
    world_group(game, ALPHA, "Drone", 7, 2);
    for (int planet = 1; planet <= 3; planet++)
        building(game, planet, "Drone", 100);
    run_turns(game, 1);
    g_assert_cmpuint(group_count(game, ALPHA), ==, 3);
    assert_group(game, ALPHA, 1, 107, IN_ORBIT, 2);
    assert_group(game, ALPHA, 2, 100, IN_ORBIT, 1);
    assert_group(game, ALPHA, 3, 100, IN_ORBIT, 3);
}

static void test_a_full_galaxy_builds_no_more(void)
{
    g_autoptr(Game) game = world_new("standard");

    world_group(game, GAMMA, "Drone", SHIPS_MAX - 130, 3);
    for (int planet = 1; planet <= 3; planet++)
        building(game, planet, "Drone", 500);
    run_turns(game, 1);
    g_assert_cmpint(race_group(&game->races[ALPHA], 0)->ships, ==, 100);
    g_assert_cmpint(race_group(&game->races[BETA], 0)->ships, ==, 30);
    g_assert_cmpint(race_group(&game->races[GAMMA], 0)->ships, ==, SHIPS_MAX - 130);
    assert_near(game_planet(game, 2)->stock[MAT], 470);
    assert_near(game_planet(game, 2)->progress, 10);
    g_assert_cmpuint(game->notices->len, ==, 1);
    g_assert_cmpint(notice_at(game->notices, 0)->kind, ==, NOTICE_GALAXY_FULL);
}

static void test_research(void)
{
    g_autoptr(Game) game = world_new("standard");
    Science science = {"Step", {0.5, 0.25, 0.25, 0}};

    game_planet(game, 1)->industry = 500;
    game_planet(game, 3)->product.index = CARGO;
    g_array_append_val(game->races[BETA].sciences, science);
    game_planet(game, 2)->product = (Product){PRODUCT_SCIENCE, 0};
    run_turns(game, 1);
    assert_near(game->races[ALPHA].tech[DRIVE], 1.125);
    assert_near(game->races[ALPHA].tech[CARGO], 1);
    assert_near(game->races[BETA].tech[DRIVE], 1.1);
    assert_near(game->races[BETA].tech[SHIELDS], 1.05);
    assert_near(game->races[BETA].tech[CARGO], 1);
    assert_near(game->races[GAMMA].tech[CARGO], 1.2);
}

static void test_a_team_pools_research(void)
{
    g_autoptr(Game) game = team_world();

    run_turns(game, 1);
    assert_near(game->races[ALPHA].tech[DRIVE], 1.4);
    assert_near(game->races[BETA].tech[DRIVE], 1.2);
    g_assert_cmpfloat(game->races[GAMMA].tech[DRIVE], ==, game->races[ALPHA].tech[DRIVE]);
}

static void test_capital_and_materials(void)
{
    static const struct {
        ProductKind product;
        double resources, materials, capital_after, materials_after;
    } cases[] = {
        {PRODUCT_CAP, 10, 300, 200, 100}, {PRODUCT_CAP, 10, 0, 1000 / 5.1, 0},
        {PRODUCT_CAP, 0.2, 100, 150, 0},  {PRODUCT_CAP, 0, 40, 40, 0},
        {PRODUCT_MAT, 2.5, 7, 0, 2507},   {PRODUCT_MAT, 0, 7, 0, 7},
    };

    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(Game) game = world_new("standard");
        Planet *home = game_planet(game, 1);

        home->product = (Product){cases[i].product, 0};
        home->resources = cases[i].resources;
        home->stock[MAT] = cases[i].materials;
        run_turns(game, 1);
        assert_near(home->stock[CAP], cases[i].capital_after);
        assert_near(home->stock[MAT], cases[i].materials_after);
    }
}

static void test_growth_follows_production(void)
{
    g_autoptr(Game) game = world_new("standard");

    game_planet(game, 1)->population = game_planet(game, 1)->industry = 500;
    game_planet(game, 2)->population = game_planet(game, 2)->industry = 950;
    run_turns(game, 1);
    assert_near(game->races[ALPHA].tech[DRIVE], 1.1);
    assert_near(game_planet(game, 1)->population, 540);
    assert_near(game_planet(game, 1)->stock[COL], 0);
    assert_near(game_planet(game, 2)->population, 1000);
    assert_near(game_planet(game, 2)->stock[COL], 26 / 8.0);
    assert_near(game_planet(game, 4)->population, 0);
}

static void test_settling_follows_growth(void)
{
    g_autoptr(Game) game = world_new("standard");
    Planet *home = game_planet(game, 1);

    home->population = home->industry = 100;
    home->stock[COL] = 10;
    home->stock[CAP] = 500;
    game_planet(game, 4)->stock[CAP] = 9;
    run_turns(game, 1);
    assert_near(home->population, 188);
    assert_near(home->industry, 188);
    assert_near(home->stock[CAP], 412);
    assert_near(game_planet(game, 4)->stock[CAP], 9);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    ADD_TEST("economy", ships_follow_the_formula);
    ADD_TEST("economy", new_ships_predate_research);
    ADD_TEST("economy", ships_are_built_in_planet_order_and_merge);
    ADD_TEST("economy", a_full_galaxy_builds_no_more);
    ADD_TEST("economy", research);
    ADD_TEST("economy", a_team_pools_research);
    ADD_TEST("economy", capital_and_materials);
    ADD_TEST("economy", growth_follows_production);
    ADD_TEST("economy", settling_follows_growth);
    return g_test_run();
}
