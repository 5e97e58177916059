/* @ PLANET and @ RALLY. Planet 1 has 1000 of production: 99 Drones, 33 Fighters or 0.2 of a level.
 */
#include "../support/plans.h"
#include "../support/turns.h"

static void test_a_queue_takes_its_steps_in_turn(void)
{
    g_autoptr(Game) game = shipless_world();

    accepted(game, "@ PLANET 1 CAP; 50 Fighter; WEAPONS UNTIL 1.4; SHIELDS");
    assert_turn_writes(game, "P #1 SHIP Fighter\n");
    assert_plans(game, "@ PLANET 1 17 Fighter; WEAPONS UNTIL 1.4; SHIELDS\n");
    assert_turn_writes(game, "");
    assert_plans(game, "@ PLANET 1 WEAPONS UNTIL 1.4; SHIELDS\n");
    assert_has(play_turn(game).news, "#1: production changed to Weapons_Research.");
    assert_turn_writes(game, "");
    assert_turn_writes(game, "P #1 SHIELDS\n");
    assert_turn_writes(game, "");
    assert_near(game->races[ALPHA].tech[WEAPONS], 1.4);
    assert_near(game->races[ALPHA].tech[SHIELDS], 1.4);
    assert_plans(game, "@ PLANET 1 SHIELDS\n");
}

/* A turn makes about 180 of capital. */
static void test_cap_lasts_until_industry_equals_population(void)
{
    g_autoptr(Game) game = shipless_world();

    game_planet(game, 1)->industry = 800;
    accepted(game, "@ PLANET 1 CAP; MAT UNTIL 15000; CARGO");
    assert_turn_writes(game, "P #1 CAP\n");
    assert_turn_writes(game, "");
    assert_near(game_planet(game, 1)->industry, 1000);
    assert_turn_writes(game, "P #1 MAT\n");
    assert_turn_writes(game, "");
    assert_turn_writes(game, "P #1 CARGO\n");
}

static void test_a_science_lasts_until_all_its_levels_are_reached(void)
{
    g_autoptr(Game) game = shipless_world();

    game->races[ALPHA].tech[DRIVE] = 3;
    accepted(game, "H Mix 1 1 0 0\n@ PLANET 1 Mix UNTIL 1.2; MAT");
    assert_turn_writes(game, "P #1 Mix\n");
    assert_turn_writes(game, "");
    assert_turn_writes(game, "P #1 MAT\n");
}

static void test_a_science_is_not_taken_for_its_namesake(void)
{
    g_autoptr(Game) game = shipless_world();

    accepted(game, "H Drone 1 1 0 0\n@ PLANET 1 1 Drone; SCIENCE Drone");
    play_turn(game);
    g_assert_cmpint(game_planet(game, 1)->product.kind, ==, PRODUCT_SHIP);
    play_turn(game);
    g_assert_cmpint(game_planet(game, 1)->product.kind, ==, PRODUCT_SCIENCE);
}

static void test_the_last_product_stays(void)
{
    g_autoptr(Game) game = shipless_world();

    accepted(game, "@ PLANET 1 33 Fighter");
    assert_has(play_turn(game).news, "The queue of #1 is done. The planet goes on making Fighter.");
    assert_plans(game, "");
    play_turn(game);
    assert_groups(game, ALPHA, "1:66 Fighter@1");
    accepted(game, "@ PLANET 1 CAP; DRIVE UNTIL 1");
    assert_has(play_turn(game).news, "is done. The planet goes on making Drive_Research.");
}

static void test_repeat_starts_again(void)
{
    g_autoptr(Game) game = shipless_world();

    accepted(game, "@ PLANET 1 50 Fighter; 1 Drone; REPEAT");
    for (int round = 0; round < 2; round++) {
        assert_turn_writes(game, "P #1 SHIP Fighter\n");
        assert_plans(game, "@ PLANET 1 17 OF 50 Fighter; 1 Drone; REPEAT\n");
        assert_turn_writes(game, "");
        assert_turn_writes(game, "P #1 SHIP Drone\n");
        assert_plans(game, "@ PLANET 1 50 Fighter; 1 Drone; REPEAT\n");
    }
    accepted(game, "@ PLANET 1 CAP; DRIVE UNTIL 1; REPEAT");
    assert_has(play_turn(game).news, "every step is reached");
}

static void test_a_hand_beats_a_queue_for_one_turn(void)
{
    g_autoptr(Game) game = shipless_world();

    accepted(game, "@ PLANET 1 50 Fighter; MAT\nP 1 Drone");
    assert_has(play_turn(game).news, "#1: ordered by hand");
    assert_groups(game, ALPHA, "1:99 Drone@1");
    assert_plans(game, "@ PLANET 1 50 Fighter; MAT\n");
    assert_turn_writes(game, "P #1 SHIP Fighter\n");
}

static void test_a_lost_planet_ends_both(void)
{
    g_autoptr(Game) game = shipless_world();

    planet_receive(game_planet(game, 4), ALPHA, COL, 1);
    world_group(game, BETA, "Battleship", 10, 4);
    accepted(game, "@ PLANET 4 MAT\n@ RALLY 4 1\n@ RALLY 1 4");
    const char *news = play_turn(game).news;

    assert_has(news, "The queue of #4 ends");
    assert_has(news, "The rally from #4 ends");
    assert_plans(game, "@ RALLY 1 4\n");
}

static void test_a_rally_takes_only_new_armed_ships(void)
{
    g_autoptr(Game) game = shipless_world();

    world_group(game, ALPHA, "Fighter", 5, 1);
    accepted(game, "P 1 Fighter\n@ RALLY 1 2\nA Beta");
    assert_turn_writes(game, "");
    accepted(game, "P 1 Drone");
    assert_has(play_turn(game).news, "Rally from #1: 33 ships sent to #2.");
    accepted(game, "P 1 Space_Gun");
    assert_turn_writes(game, "");
    assert_turn_writes(game, "");
    g_assert_cmpint(own_group(game, 1)->ships, ==, 5);
    g_assert_cmpint(own_group(game, 1)->planet, ==, 1);
}

static Game *rally_world(const char *rally)
{
    Game *game = shipless_world();

    world_planet(game, 10, 15, 100, 1);
    accepted(game, "P 1 Fighter");
    accepted(game, rally);
    play_turn(game);
    accepted(game, "P 1 MAT");
    return game;
}

static void test_a_rally_joins_its_fleet_there(void)
{
    g_autoptr(Game) game = rally_world("@ RALLY 1 6 Guard");

    assert_turn_writes(game, "S 1 #6\n");
    assert_has(play_turn(game).news, "33 ships added to fleet Guard");
    assert_groups(game, ALPHA, "1:33 Fighter@6/Guard");
    accepted(game, "S Guard 1");
    play_turn(game);
    accepted(game, "B Guard");
    assert_turn_writes(game, "");
}

static void test_a_rally_waits_for_its_fleet(void)
{
    g_autoptr(Game) game = rally_world("@ RALLY 1 1 Guard");

    world_group(game, ALPHA, "Drone", 1, 4);
    accepted(game, "J 2 Guard\n@ FLEET Guard GO 1; GO 6");
    assert_has(play_turn(game).news, "wait at #1 for fleet");
    assert_turn_writes(game, "J 1 Guard\nS Guard #6\n");
}

static void test_ships_that_have_arrived_are_free(void)
{
    g_autoptr(Game) game = rally_world("@ RALLY 1 6");

    play_turn(game);
    accepted(game, "S 1 1");
    play_turn(game);
    assert_turn_writes(game, "");
    assert_groups(game, ALPHA, "1:33 Fighter@1");
}

static void test_a_hand_beats_a_rally(void)
{
    g_autoptr(Game) game = rally_world("@ RALLY 1 4");

    accepted(game, "S 1 6 3\nJ 1 Home 10");
    assert_has(play_turn(game).news, "20 ships sent to #4");
}

static void test_a_rally_out_of_range_waits_until_it_is_cancelled(void)
{
    g_autoptr(Game) game = rally_world("@ RALLY 1 3");

    assert_has(play_turn(game).news, "The rally from #1 waits");
    accepted(game, "@ RALLY 1");
    play_turn(game);
    accepted(game, "@ RALLY 1 4");
    assert_turn_writes(game, "");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    ADD_TEST("plans-yards", a_queue_takes_its_steps_in_turn);
    ADD_TEST("plans-yards", cap_lasts_until_industry_equals_population);
    ADD_TEST("plans-yards", a_science_lasts_until_all_its_levels_are_reached);
    ADD_TEST("plans-yards", a_science_is_not_taken_for_its_namesake);
    ADD_TEST("plans-yards", the_last_product_stays);
    ADD_TEST("plans-yards", repeat_starts_again);
    ADD_TEST("plans-yards", a_hand_beats_a_queue_for_one_turn);
    ADD_TEST("plans-yards", a_lost_planet_ends_both);
    ADD_TEST("plans-yards", a_rally_takes_only_new_armed_ships);
    ADD_TEST("plans-yards", a_rally_joins_its_fleet_there);
    ADD_TEST("plans-yards", a_rally_waits_for_its_fleet);
    ADD_TEST("plans-yards", ships_that_have_arrived_are_free);
    ADD_TEST("plans-yards", a_hand_beats_a_rally);
    ADD_TEST("plans-yards", a_rally_out_of_range_waits_until_it_is_cancelled);
    return g_test_run();
}
