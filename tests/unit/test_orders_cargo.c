/* L, U, K and X. A Freighter has mass 20 and carries 15. */
#include "../support/ordering.h"

static Group *laden(Game *game, gint64 ships, int planet, Cargo cargo, double load)
{
    Group *group = world_group(game, ALPHA, "Freighter", ships, planet);

    group->cargo = cargo;
    group->load = load;
    return group;
}

static void test_load(void)
{
    g_autoptr(Game) game = world_new("standard");
    double *stock = game_planet(game, 1)->stock;

    stock[MAT] = 100;
    world_group(game, ALPHA, "Freighter", 10, 1);
    accepted(game, "J 1 Red");
    answered(game, "L 1 mat 4 10", "Okay: new group 2; 10.00 MAT loaded");
    assert_groups(game, ALPHA, "1:6 Freighter@1/Red 2:4 Freighter@1/Red");
    assert_near(own_group(game, 2)->load, 2.5);
    g_assert_cmpint(own_group(game, 1)->cargo, ==, EMP);
    answered(game, "L 2 MAT 0 2", "Okay: 2.00 MAT loaded");
    assert_near(own_group(game, 2)->load, 3);
    answered(game, "L 2 MAT 0 500", "Okay: only 48.00 MAT loaded");
    assert_near(own_group(game, 2)->load, 15);
    assert_near(stock[MAT], 40);
    refused(game, "L 2 MAT", "is full");
    answered(game, "L 1 MAT 0 0", "Okay: only 40.00 MAT loaded");
    assert_near(own_group(game, 1)->load, 40.0 / 6);
    g_assert_cmpfloat(stock[MAT], ==, 0);
    refused(game, "L 1 MAT", "has no MAT");
}

static void test_refused_loads(void)
{
    g_autoptr(Game) game = world_new("standard");

    for (int planet = 1; planet <= 4; planet++)
        game_planet(game, planet)->stock[CAP] = 50;
    laden(game, 1, 1, MAT, 1);
    laden(game, 1, 2, EMP, 0);
    laden(game, 1, 4, EMP, 0)->tech[CARGO] = 2;
    world_group(game, ALPHA, "Drone", 1, 1);
    refused(game, "L 1 CAP", "carries MAT");
    refused(game, "L 2 CAP", "another race's");
    refused(game, "L 4 CAP", "no hold");
    refused(game, "L 3 EMP", "write COL, CAP or MAT");
    refused(game, "L 3 CAP 0 0.004", "too small");
    refused(game, "L 3 CAP 0 lots", "not a number");
    answered(game, "L 3 CAP", "Okay: 30.00 CAP loaded");
    assert_near(own_group(game, 3)->load, 30);
}

static void test_unload(void)
{
    g_autoptr(Game) game = world_new("standard");
    Planet *home = game_planet(game, 1);

    home->industry = 990;
    laden(game, 4, 1, CAP, 10);
    accepted(game, "J 1 Red");
    answered(game, "U 1 2 6", "Okay: new group 2; 6.00 CAP unloaded");
    assert_groups(game, ALPHA, "1:2 Freighter@1/Red 2:2 Freighter@1/Red");
    assert_near(own_group(game, 2)->load, 7);
    assert_near(home->industry, 996);
    answered(game, "U 2 0 99", "Okay: only 14.00 CAP unloaded");
    g_assert_cmpint(own_group(game, 2)->cargo, ==, EMP);
    assert_near(home->industry, 1000);
    assert_near(home->stock[CAP], 10);
    refused(game, "U 2", "carries nothing");
    laden(game, 3, 1, MAT, 0.1);
    answered(game, "U 3 0 0.3", "Okay: 0.30 MAT unloaded");
    g_assert_cmpint(own_group(game, 3)->cargo, ==, EMP);
}

static void test_unload_abroad(void)
{
    g_autoptr(Game) game = world_new("standard");

    world_planet(game, 20, 20, 0, 0);
    game_planet(game, 2)->industry = 500;
    laden(game, 1, 2, COL, 5);
    laden(game, 1, 6, COL, 5);
    laden(game, 1, 2, CAP, 5);
    laden(game, 1, 4, CAP, 15);
    laden(game, 1, 4, COL, 1);
    refused(game, "U 1", "another race's");
    refused(game, "U 2", "size 0");
    accepted(game, "U 3\nU 4");
    assert_near(game_planet(game, 2)->stock[CAP], 5);
    assert_near(game_planet(game, 2)->industry, 500);

    const Planet *colony = game_planet(game, 4);

    g_assert_cmpint(colony->owner, ==, NO_RACE);
    answered(game, "U 5", "Okay: 1.00 COL unloaded; planet 4 is now yours");
    g_assert_cmpint(colony->owner, ==, ALPHA);
    g_assert_cmpint(colony->product.kind, ==, PRODUCT_CAP);
    assert_near(colony->population, 8);
    assert_near(colony->industry, 8);
    assert_near(colony->stock[CAP], 7);
}

static void test_scrap(void)
{
    g_autoptr(Game) game = world_new("standard");

    laden(game, 3, 1, MAT, 4);
    laden(game, 2, 2, COL, 5);
    laden(game, 2, 4, COL, 5);
    answered(game, "K 1 2",
             "Okay: you scrapped 2 Freighter with 8.00 MAT at planet 1, for 40.00 MAT");
    assert_near(game_planet(game, 1)->stock[MAT], 2 * (20 + 4));
    answered(game, "K 2",
             "Okay: you scrapped 2 Freighter with 10.00 COL at planet 2, for 40.00 MAT; 10.00 COL "
             "could not land and are lost; planet 2 and what lies there belong to Beta");
    assert_near(game_planet(game, 2)->stock[MAT], 40);
    assert_near(game_planet(game, 2)->stock[COL], 0);
    answered(game, "K 3",
             "Okay: you scrapped 2 Freighter with 10.00 COL at planet 4, for 40.00 MAT; planet 4 "
             "is now yours");
    assert_near(game_planet(game, 4)->population, 80);
    assert_groups(game, ALPHA, "1:1 Freighter@1");
    g_assert_cmpint(game->races[ALPHA].last_group, ==, 3);
}

/* Ten Cruisers of level 1, of a race at level 2: each block costs 75, a whole ship 225. */
static Game *shipyard(void)
{
    Game *game = world_new("standard");

    world_group(game, ALPHA, "Cruiser", 10, 1);
    for (Tech tech = 0; tech < TECHS; tech++)
        game->races[ALPHA].tech[tech] = 2.004;
    return game;
}

static void assert_levels(const Group *group, double drive, double weapons, double shields)
{
    assert_near(group->tech[DRIVE], drive);
    assert_near(group->tech[WEAPONS], weapons);
    assert_near(group->tech[SHIELDS], shields);
    assert_near(group->tech[CARGO], 0);
    g_assert_cmpint(group->state, ==, UPGRADE);
}

static void test_upgrade(void)
{
    g_autoptr(Game) game = shipyard();

    accepted(game, "J 1 Red");
    answered(game, "X 1 ALL 5",
             "Okay: the production left paid for 4 of the ships; new group 2; 4 Cruiser will stay "
             "in the yards this turn, for 900.00 of planet 1's production");
    assert_levels(own_group(game, 2), 2, 2, 2);
    assert_near(game_planet(game, 1)->spent, 900);
    accepted(game, "X 1 all");
    assert_levels(own_group(game, 3), 1.28, 1.28, 1.28); /* 1 / (1 - 100/225 x 1/2) = 1.2857 */
    assert_near(game_planet(game, 1)->spent, 1000);
    assert_groups(game, ALPHA, "1:5 Cruiser@1/Red 2:4 Cruiser@1/Red 3:1 Cruiser@1/Red");
    g_assert_cmpint(own_group(game, 1)->state, ==, IN_ORBIT);
    refused(game, "X 1 ALL", "0.00 production left");
    refused(game, "X 2 ALL", "present technology");
}

static void test_upgrade_blocks(void)
{
    g_autoptr(Game) game = shipyard();

    /* (1 - 1/1.5) x 150 = 50 a ship, twice: all of L to the last unit. */
    accepted(game, "X 1 DRIVE 0 1.5");
    refused(game, "X 1 DRIVE 0 1.2", "has reached level 1.20");
    refused(game, "X 1 CARGO", "no CARGO block");
    refused(game, "X 1 HULL", "write DRIVE, WEAPONS, SHIELDS, CARGO or ALL");
    answered(
        game, "X 1 SHIELDS 0 1,5",
        "Okay: 10 Cruiser will stay in the yards this turn, for 500.00 of planet 1's production");
    assert_groups(game, ALPHA, "1:10 Cruiser@1");
    assert_levels(own_group(game, 1), 1.5, 1, 1.5);
    assert_near(game_planet(game, 1)->spent, 1000);
}

static void test_upgrade_bounds(void)
{
    g_autoptr(Game) game = shipyard();

    own_group(game, 1)->tech[WEAPONS] = 3;
    accepted(game, "X 1 ALL 1 9");
    assert_levels(own_group(game, 2), 2, 3, 2);
    assert_near(game_planet(game, 1)->spent, 150);
    game_planet(game, 1)->spent = 999; /* 1 / (1 - 1/75 x 1/2) = 1.0067 */
    refused(game, "X 1 DRIVE", "too little");
    world_group(game, ALPHA, "Drone", 1, 4)->tech[DRIVE] = 1;
    refused(game, "X 3 ALL", "not yours");
    own_group(game, 3)->planet = 2;
    refused(game, "X 3 ALL", "not yours");
    game_planet(game, 1)->spent = 0;
    world_group(game, ALPHA, "Gunship", 1, 1)->tech[WEAPONS] = 1;
    accepted(game, "X 4 WEAPONS");
    assert_near(game_planet(game, 1)->spent, 0.5 * 10 * 3);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/orders/cargo/load", test_load);
    g_test_add_func("/orders/cargo/refused-loads", test_refused_loads);
    g_test_add_func("/orders/cargo/unload", test_unload);
    g_test_add_func("/orders/cargo/unload-abroad", test_unload_abroad);
    g_test_add_func("/orders/cargo/scrap", test_scrap);
    g_test_add_func("/orders/cargo/upgrade", test_upgrade);
    g_test_add_func("/orders/cargo/upgrade-blocks", test_upgrade_blocks);
    g_test_add_func("/orders/cargo/upgrade-bounds", test_upgrade_bounds);
    return g_test_run();
}
