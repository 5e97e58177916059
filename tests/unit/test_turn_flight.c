/* Launch, flight and routes. A Freighter holds 15, and has mass 20 and speed 8 when empty. */
#include "../support/turns.h"

static void test_arrival_is_exact(void)
{
    g_autoptr(Game) game = world_new("standard");
    Group *group;

    world_fly(game, ALPHA, world_group(game, ALPHA, "Drone", 1, 1), 4, 20);
    world_fly(game, ALPHA, world_group(game, ALPHA, "Drone", 2, 1), 4, 20.01);
    world_fly(game, ALPHA, group = world_group(game, ALPHA, "Drone", 3, 1), 5, 0.9);
    group->speed = 0.3; /* in doubles, three times this is short of 0.9 */
    run_turns(game, 1);
    assert_group(game, ALPHA, 1, 1, IN_ORBIT, 4);
    g_assert_cmpint(numbered(game, ALPHA, 1)->from, ==, NO_PLANET);
    assert_near(numbered(game, ALPHA, 1)->speed + numbered(game, ALPHA, 1)->distance, 0);
    assert_group(game, ALPHA, 2, 2, IN_SPACE, 4);
    assert_near(numbered(game, ALPHA, 2)->distance, 0.01);
    run_turns(game, 2);
    assert_group(game, ALPHA, 1, 3, IN_ORBIT, 4);
    assert_group(game, ALPHA, 2, 3, IN_ORBIT, 5);
}

static void test_a_fleet_keeps_its_slowest_speed(void)
{
    g_autoptr(Game) game = world_new("standard");

    launched(game, in_fleet(game, ALPHA, world_group(game, ALPHA, "Drone", 1, 1)), 2);
    launched(game, in_fleet(game, ALPHA, world_group(game, ALPHA, "Freighter", 1, 1)), 2);
    launched(game, world_group(game, ALPHA, "Drone", 1, 1), 2)->state = TRANSFER_STATUS;
    run_turns(game, 1);
    assert_near(numbered(game, ALPHA, 1)->distance, 22);
    assert_near(numbered(game, ALPHA, 2)->distance, 22);
    assert_group(game, ALPHA, 3, 1, IN_SPACE, 2);
    assert_near(numbered(game, ALPHA, 3)->distance, 10);

    numbered(game, ALPHA, 2)->ships = 0;
    run_turns(game, 1);
    assert_near(numbered(game, ALPHA, 1)->distance, 14);
}

static void test_a_route_takes_the_ships_it_needs(void)
{
    static const struct {
        double stock;
        int ships;
        double load, stock_after;
    } cases[] = {{20, 2, 10, 0},       {30, 2, 15, 0}, {30 + 1e-12, 2, 15, 0},
                 {30.03, 3, 10.01, 0}, {70, 5, 14, 0}, {80, 5, 15, 5},
                 {0, 0, 0, 0}};

    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(Game) game = world_new("standard");
        int ships = cases[i].ships, number = ships == 5 ? 1 : 2;

        game_planet(game, 1)->route[MAT] = 5;
        game_planet(game, 1)->stock[MAT] = cases[i].stock;
        world_group(game, ALPHA, "Freighter", 5, 1);
        run_turns(game, 1);
        assert_near(game_planet(game, 1)->stock[MAT], cases[i].stock_after);
        if (ships < 5)
            assert_group(game, ALPHA, 1, 5 - ships, IN_ORBIT, 1);
        if (ships == 0)
            continue;
        assert_group(game, ALPHA, number, ships, IN_SPACE, 5);
        assert_near(numbered(game, ALPHA, number)->load, cases[i].load);
        assert_near(numbered(game, ALPHA, number)->distance, 20 - 160 / (20 + cases[i].load));
    }
}

static void test_routes_are_served_in_order(void)
{
    for (int ships = 1; ships <= 4; ships++) {
        g_autoptr(Game) game = world_new("standard");
        Planet *home = game_planet(game, 1);
        int sent[CARGOES] = {0};

        for (Cargo cargo = 0; cargo < CARGOES; cargo++)
            home->route[cargo] = cargo % 2 ? 2 : 5;
        home->stock[COL] = home->stock[CAP] = home->stock[MAT] = 15;
        world_group(game, ALPHA, "Freighter", ships, 1);
        run_turns(game, 1);
        for (int number = 1; number <= ships; number++) {
            Cargo cargo = numbered(game, ALPHA, number)->cargo;

            assert_group(game, ALPHA, number, 1, IN_SPACE, home->route[cargo]);
            g_assert_cmpint(cargo, ==, number == 1 ? ships - 1 : number - 2);
            sent[cargo]++;
        }
        for (int cargo = 0; cargo < CARGOES; cargo++)
            g_assert_cmpint(sent[cargo], ==, cargo < ships);
    }
}

static void test_lowest_numbers_load_and_the_laden_leave(void)
{
    g_autoptr(Game) game = world_new("standard");

    game_planet(game, 1)->route[MAT] = 5;
    game_planet(game, 1)->stock[MAT] = 12;
    world_group(game, ALPHA, "Freighter", 1, 1);
    world_group(game, ALPHA, "Megafreighter", 1, 1);
    with_cargo(world_group(game, ALPHA, "Freighter", 2, 1), MAT, 1);
    run_turns(game, 1);
    assert_near(numbered(game, ALPHA, 1)->load, 12);
    assert_group(game, ALPHA, 2, 1, IN_ORBIT, 1);
    assert_group(game, ALPHA, 3, 2, IN_SPACE, 5);
    assert_near(numbered(game, ALPHA, 3)->load, 1);
}

static void test_routes_leave_other_ships_alone(void)
{
    g_autoptr(Game) game = world_new("standard");

    game_planet(game, 1)->route[MAT] = game_planet(game, 1)->route[EMP] = 5;
    game_planet(game, 1)->stock[MAT] = 100;
    world_type(game, ALPHA, "Barge", 0, 0, 0, 0, 10);
    world_group(game, ALPHA, "Barge", 1, 1);
    world_group(game, ALPHA, "Drone", 1, 1);
    in_fleet(game, ALPHA, world_group(game, ALPHA, "Freighter", 1, 1));
    world_group(game, ALPHA, "Freighter", 1, 1)->state = UPGRADE;
    with_cargo(world_group(game, ALPHA, "Freighter", 1, 1), CAP, 1);
    world_group(game, BETA, "Freighter", 1, 1);
    run_turns(game, 1);
    for (int number = 1; number <= 5; number++)
        assert_group(game, ALPHA, number, 1, IN_ORBIT, 1);
    assert_group(game, BETA, 1, 1, IN_ORBIT, 1);
    assert_near(game_planet(game, 1)->stock[MAT], 100);
}

static void test_who_unloads(void)
{
    g_autoptr(Game) game = world_new("standard");
    static const double kept[] = {0, 1, 1, 1, 1};

    game_planet(game, 1)->route[MAT] = game_planet(game, 1)->route[COL] = 2;
    game_planet(game, 3)->route[CAP] = 2;
    world_fly(game, ALPHA, with_cargo(world_group(game, ALPHA, "Freighter", 3, 5), MAT, 2), 2, 1);
    in_fleet(game, ALPHA, with_cargo(world_group(game, ALPHA, "Freighter", 1, 2), MAT, 1));
    with_cargo(world_group(game, ALPHA, "Freighter", 1, 2), MAT, 1)->state = UPGRADE;
    with_cargo(world_group(game, ALPHA, "Freighter", 1, 2), CAP, 1);
    with_cargo(world_group(game, ALPHA, "Freighter", 1, 2), COL, 1);
    run_turns(game, 1);
    for (int number = 1; number <= 5; number++)
        assert_near(numbered(game, ALPHA, number)->load, kept[number - 1]);
    g_assert_cmpint(numbered(game, ALPHA, 1)->cargo, ==, EMP);
    assert_near(game_planet(game, 2)->stock[MAT], 6);
}

/* Unloaded earlier, they would have made 200 of capital, and the colony would grow from 180. */
static void test_deliveries_miss_production_and_growth(void)
{
    g_autoptr(Game) game = world_new("standard");
    Planet *home = game_planet(game, 1), *colony = game_planet(game, 4);

    home->product = (Product){PRODUCT_CAP, 0};
    home->route[COL] = 4;
    colony->owner = ALPHA;
    colony->population = 100;
    colony->product = (Product){PRODUCT_MAT, 0};
    colony->route[MAT] = 1;
    with_cargo(world_group(game, ALPHA, "Freighter", 20, 1), MAT, 15);
    with_cargo(world_group(game, ALPHA, "Freighter", 1, 4), COL, 10);
    run_turns(game, 1);
    assert_near(home->stock[CAP], 1000 / 5.1);
    assert_near(home->stock[MAT], 300);
    assert_near(colony->population, 188);
}

/* Alpha and Beta bring colonists to planet 4. Alpha has more in a fleet, which do not count. */
static Game *contest(double alphas, double betas)
{
    Game *game = world_new("standard");

    game_planet(game, 1)->route[COL] = game_planet(game, 2)->route[COL] = 4;
    with_cargo(world_group(game, ALPHA, "Freighter", 1, 4), COL, alphas);
    in_fleet(game, ALPHA, with_cargo(world_group(game, ALPHA, "Freighter", 9, 4), COL, 15));
    with_cargo(world_group(game, BETA, "Freighter", 2, 4), COL, betas / 3);
    with_cargo(world_group(game, BETA, "Freighter", 2, 4), COL, betas / 6);
    return game;
}

static void test_most_colonists_take_a_planet(void)
{
    g_autoptr(Game) game = contest(5, 6);
    Planet *colony = game_planet(game, 4);

    colony->stock[CAP] = 50;
    run_turns(game, 1);
    g_assert_cmpint(colony->owner, ==, BETA);
    g_assert_cmpint(colony->product.kind, ==, PRODUCT_CAP);
    assert_near(colony->population, 48);
    assert_near(colony->industry, 48);
    assert_near(colony->stock[CAP], 2);
    assert_near(numbered(game, ALPHA, 1)->load, 5);
}

static void test_a_tie_is_drawn_by_lot(void)
{
    int wins[2] = {0};

    for (int turn = 0; turn < 200; turn++) {
        g_autoptr(Game) game = contest(0.7, 0.7);

        game->turn = turn;
        run_turns(game, 1);
        g_assert_cmpint(game_planet(game, 4)->owner, !=, NO_RACE);
        wins[game_planet(game, 4)->owner]++;
    }
    g_assert_cmpint(ABS(wins[ALPHA] - wins[BETA]), <, 60);
}

static void test_an_asteroid_is_not_colonised(void)
{
    g_autoptr(Game) game = contest(5, 1);

    game_planet(game, 4)->size = 0;
    run_turns(game, 1);
    g_assert_cmpint(game_planet(game, 4)->owner, ==, NO_RACE);
    assert_near(numbered(game, ALPHA, 1)->load, 5);
}

/* This turn's research makes the range 48, and planet 4 is colonised before routes are checked. */
static void test_routes_out_of_range_are_cancelled(void)
{
    g_autoptr(Game) game = contest(5, 1);
    int edge = world_planet(game, 162, 10, 1, 1)->number;
    int beyond = world_planet(game, 161.99, 10, 1, 1)->number;
    int near_colony = world_planet(game, 10, 68, 1, 1)->number;
    int *route = game_planet(game, 1)->route;

    route[CAP] = edge;
    route[EMP] = beyond;
    route[MAT] = near_colony;
    game_planet(game, 2)->route[MAT] = near_colony;
    run_turns(game, 1);
    g_assert_cmpint(route[CAP], ==, edge);
    g_assert_cmpint(route[EMP], ==, NO_PLANET);
    g_assert_cmpint(route[MAT], ==, near_colony);
    g_assert_cmpint(game_planet(game, 2)->route[MAT], ==, NO_PLANET);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    ADD_TEST("flight", arrival_is_exact);
    ADD_TEST("flight", a_fleet_keeps_its_slowest_speed);
    ADD_TEST("flight", a_route_takes_the_ships_it_needs);
    ADD_TEST("flight", routes_are_served_in_order);
    ADD_TEST("flight", lowest_numbers_load_and_the_laden_leave);
    ADD_TEST("flight", routes_leave_other_ships_alone);
    ADD_TEST("flight", who_unloads);
    ADD_TEST("flight", deliveries_miss_production_and_growth);
    ADD_TEST("flight", most_colonists_take_a_planet);
    ADD_TEST("flight", a_tie_is_drawn_by_lot);
    ADD_TEST("flight", an_asteroid_is_not_colonised);
    ADD_TEST("flight", routes_out_of_range_are_cancelled);
    return g_test_run();
}
