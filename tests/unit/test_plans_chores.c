/* @ SETTLE and @ SCOUT. */
#include "../support/plans.h"
#include "../support/turns.h"
#include "galaxy/engine/memory.h"

static int times_written(const char *commands, const char *part)
{
    int count = 0;

    for (const char *at = commands; (at = strstr(at, part)); at++)
        count++;
    return count;
}

/* Alpha has once seen planets 4 and 5, and has twenty Haulers and 50 colonists at home. */
static Game *scouted(Game *game)
{
    world_group(game, ALPHA, "Drone", 1, 4);
    world_group(game, ALPHA, "Drone", 1, 5);
    game_remember(game, EVERY_RACE);
    accepted(game, "K 1\nK 2");
    world_group(game, ALPHA, "Hauler", 20, 1);
    game_planet(game, 1)->stock[COL] = 50;
    game->turn++;
    return game;
}

static void test_settlers_found_colonies_and_come_back(void)
{
    g_autoptr(Game) game = scouted(shipless_world());

    accepted(game, "@ SETTLE Hauler");
    assert_has(play_turn(game).news, "COL sent to #4 and #5.");
    Played second = play_turn(game);

    assert_has(second.news, "New colony: #4.");
    assert_has(second.news, "sent for more colonists");
    assert_has(second.commands, "#1");
    assert_has(play_turn(game).news, "New colony: #5.");
    g_assert_cmpint(game_planet(game, 4)->owner, ==, ALPHA);
    g_assert_cmpint(game_planet(game, 5)->owner, ==, ALPHA);
}

static void test_settlers_remember_where_nobody_can_live(void)
{
    for (int obstacle = 0; obstacle < 3; obstacle++) {
        g_autoptr(Game) game = shipless_world();

        if (obstacle == 0)
            game_planet(game, 4)->size = 0;
        else if (obstacle == 1)
            planet_receive(game_planet(game, 4), BETA, COL, 1);
        else
            world_group(game, BETA, "Space_Gun", 1, 4);
        accepted(scouted(game), "@ SETTLE Hauler");
        const char *commands = play_turn(game).commands;

        assert_has(commands, "#5");
        assert_lacks(commands, "#4");
    }
}

static void test_settlers_without_a_place_say_so(void)
{
    g_autoptr(Game) game = shipless_world();

    game_planet(game, 4)->size = game_planet(game, 5)->size = 0;
    accepted(scouted(game), "@ SETTLE Hauler\n@ SCOUT Drone");
    Played played = play_turn(game);

    g_assert_cmpstr(played.commands, ==, "");
    assert_has(played.news, "@ SETTLE waits: you know of no more safe room");
    assert_has(played.news, "@ SCOUT waits: you have no Drone outside fleets, and build none.");
}

static void test_scouts_go_one_a_planet_and_the_nearest_first(void)
{
    g_autoptr(Game) game = shipless_world();

    world_group(game, ALPHA, "Drone", 2, 1);
    accepted(game, "@ SCOUT Drone");
    assert_has(play_turn(game).news, "Scouts: 2 ships sent to #4 and #5.");
    assert_has(play_turn(game).news, "Scouts: 1 ship sent to #2.");
}

static void test_spare_scouts_stay_in_range(void)
{
    g_autoptr(Game) game = shipless_world();

    world_group(game, ALPHA, "Drone", 9, 1);
    accepted(game, "P 1 MAT\n@ SCOUT Drone");
    assert_has(play_turn(game).news, "Scouts: 3 ships sent to #2, #4 and #5.");
    assert_turn_writes(game, "");
}

static void test_a_lone_scout_sees_all_and_looks_again(void)
{
    g_autoptr(Game) game = shipless_world();
    g_autoptr(GString) commands = g_string_new(NULL);

    world_group(game, ALPHA, "Drone", 1, 1);
    accepted(game, "P 1 MAT\n@ SCOUT Drone");
    for (int turn = 0; turn < 16; turn++) {
        g_string_append(commands, play_turn(game).commands);
        FOR_EACH_RACE (Race, race, game)
            race->silence = 0;
    }
    g_assert_true(g_str_has_prefix(commands->str, "S 1 #4"));
    g_assert_cmpint(times_written(commands->str, "#2"), >, 0);
    g_assert_cmpint(times_written(commands->str, "#4"), >, 1);
    g_assert_cmpint(times_written(commands->str, "#5"), >, 1);
}

static void test_nobody_flies_twice_into_guns(void)
{
    static const char *const plans[] = {"@ SCOUT Hauler", "@ SETTLE Hauler"};

    for (gsize i = 0; i < G_N_ELEMENTS(plans); i++) {
        g_autoptr(Game) game = shipless_world();

        world_group(game, BETA, "Cruiser", 1, 4);
        world_group(game, ALPHA, "Hauler", 40, 1);
        game_planet(game, 1)->stock[COL] = 50;
        accepted(game, plans[i]);
        assert_has(play_turn(game).commands, "#4");
        for (int turn = 0; turn < 6; turn++)
            assert_lacks(play_turn(game).commands, "#4");
    }
}

static void test_other_ships_are_left_alone(void)
{
    static const char *const plans[] = {"@ SCOUT Hauler", "@ SETTLE Hauler"};

    for (gsize i = 0; i < G_N_ELEMENTS(plans); i++) {
        g_autoptr(Game) game = ferry_world();

        world_group(game, ALPHA, "Freighter", 5, 1);
        world_group(game, ALPHA, "Drone", 5, 1);
        world_group(game, ALPHA, "Hauler", 5, 1);
        game_planet(game, 1)->stock[COL] = 50;
        accepted(game, plans[i]);
        accepted(game, "L 4 COL");
        assert_turn_writes(game, "");
        assert_has(play_turn(game).commands, "#4");
        for (int number = 1; number <= 3; number++)
            g_assert_cmpint(group_location(own_group(game, number)), ==, 1);
    }
}

static void test_an_itinerary_gets_its_colonists_first(void)
{
    g_autoptr(Game) game = ferry_world();

    world_group(game, ALPHA, "Hauler", 10, 1);
    game_planet(game, 1)->stock[COL] = 10.5;
    accepted(game, "@ SETTLE Hauler\n@ FLEET Ferry LOAD COL FULL; GO 5");
    assert_turn_writes(game, "L Ferry COL\nS Ferry #5\n");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    ADD_TEST("plans-chores", settlers_found_colonies_and_come_back);
    ADD_TEST("plans-chores", settlers_remember_where_nobody_can_live);
    ADD_TEST("plans-chores", settlers_without_a_place_say_so);
    ADD_TEST("plans-chores", scouts_go_one_a_planet_and_the_nearest_first);
    ADD_TEST("plans-chores", spare_scouts_stay_in_range);
    ADD_TEST("plans-chores", a_lone_scout_sees_all_and_looks_again);
    ADD_TEST("plans-chores", nobody_flies_twice_into_guns);
    ADD_TEST("plans-chores", other_ships_are_left_alone);
    ADD_TEST("plans-chores", an_itinerary_gets_its_colonists_first);
    return g_test_run();
}
