/* Where standing orders meet the player's other commands, each other and other races. */
#include "../support/plans.h"
#include "../support/turns.h"
#include "galaxy/engine/forecast.h"
#include "galaxy/engine/memory.h"

static Game *with_colony(Game *game)
{
    Planet *colony = game_planet(game, 4);

    colony->owner = ALPHA;
    colony->population = colony->industry = 100;
    colony->product = (Product){PRODUCT_TECH, DRIVE};
    return game;
}

static void test_a_list_of_planets_may_have_spaces(void)
{
    const char *const spellings[] = {"@ PLANET 1, 4 Fighter", "@ PLANET 1 ,4: Fighter",
                                     "@ PLANET 1 , 4;Fighter", NULL};

    for (const char *const *line = spellings; *line; line++) {
        g_autoptr(Game) game = with_colony(shipless_world());

        accepted(game, *line);
        assert_plans(game, "@ PLANET 1 SHIP Fighter\n@ PLANET 4 SHIP Fighter\n");
        refused(game, "@ PLANET 1 4 CAP", "parted by commas");
    }
}

static void test_all_planets_rally_to_one_of_them(void)
{
    g_autoptr(Game) game = with_colony(shipless_world());

    accepted(game, "@ RALLY * 4");
    assert_plans(game, "@ RALLY 1 4\n");
    assert_has(protocol_of_order(game, "@ RALLY 1, 4 4 Guard"), "will start a new fleet");
    assert_plans(game, "@ RALLY 1 4 Guard\n@ RALLY 4 4 Guard\n");
    accepted(game, "@ RALLY *");
    assert_plans(game, "");
}

static void test_steps_without_their_sign_fall_with_the_order(void)
{
    const char *const orders[] = {"@ PLANET 1 3 Fighter;\nshields",
                                  "@ PLANET 1 3 Fighter;\n2 Drone",
                                  "@ FLEET Ferry GO 4; GO 1\n+ repeat", NULL};
    g_autoptr(Game) game = ferry_world();

    for (const char *const *order = orders; *order; order++) {
        assert_lacks(protocol_of_order(game, *order), "Okay");
        assert_plans(game, "");
    }
    accepted(game, "@ PLANET 1 3 Fighter;\nF\n@ FLEET Ferry GO 4\n+ Traders");
}

static void test_a_quotation_ends_in_its_line(void)
{
    g_autoptr(Game) game = shipless_world();

    assert_has(protocol_of_order(game, "@ SCOUT \"Hauler\n@ + Drone\""), "quotation mark");
    assert_plans(game, "");
}

static void test_a_hand_wins_in_the_turn_of_an_upgrade(void)
{
    g_autoptr(Game) game = ferry_world();

    game->revision = REVISION_FIRST;
    game_planet(game, 1)->stock[COL] = 50;
    accepted(game, "P 1 MAT\nL Ferry COL");
    accepted(game, "@ PLANET 1 WEAPONS\n@ FLEET Ferry GO 4");
    assert_turn_writes(game, "");
}

static void test_a_spent_queue_leaves_the_product(void)
{
    g_autoptr(Game) game = shipless_world();

    game_planet(game, 1)->product = (Product){PRODUCT_TECH, WEAPONS};
    accepted(game, "@ PLANET 1 CAP; REPEAT");
    Played played = play_turn(game);

    g_assert_cmpstr(played.commands, ==, "");
    assert_has(played.news, "nothing to do");
}

static void test_an_upgrade_that_drags_on_is_stuck(void)
{
    g_autoptr(Game) game = with_colony(shipless_world());

    /* A drive of 1 from level 1 to 2 costs 5, so of the 5,000 in all 4,900 are left. */
    world_group(game, ALPHA, "Drone", 1000, 4);
    game->races[ALPHA].tech[DRIVE] = 2;
    accepted(game, "J 1 Swarm\n@ FLEET Swarm UPGRADE; GO 1");
    assert_has(play_turn(game).news, "production for 49 turns");
}

static void test_a_forecast_tells_of_a_disbanded_fleet(void)
{
    g_autoptr(Game) game = ferry_world();

    accepted(game, "@ FLEET Ferry GO 4\nB Ferry");
    g_autoptr(Survey) survey = survey_new(game);
    g_autoptr(View) view = view_new(survey, ALPHA);
    g_autoptr(Trial) trial = trial_of_plans(view);

    g_assert_cmpuint(trial->news->troubles->len, ==, 1);
    g_assert_cmpuint(trial->game->races[ALPHA].plans->len, ==, 0);
}

static void test_a_rally_takes_no_ship_that_would_ground_its_fleet(void)
{
    g_autoptr(Game) game = ferry_world();

    accepted(game, "P 1 Space_Gun\n@ RALLY 1 1 Ferry");
    play_turn(game);
    g_assert_cmpuint(game->races[ALPHA].groups->len, ==, 2);
    assert_turn_writes(game, "");
}

static void test_breaking_ships_off_keeps_them_in_the_rally(void)
{
    g_autoptr(Game) game = shipless_world();

    accepted(game, "P 1 Fighter\n@ RALLY 1 4");
    play_turn(game);
    accepted(game, "B 1 2");
    assert_turn_writes(game, "S 1 #4\nS 2 #4\n");
}

static void test_ships_sent_to_their_rally_by_hand_stay_in_it(void)
{
    g_autoptr(Game) game = shipless_world();

    accepted(game, "P 1 Fighter\n@ RALLY 1 4 Guard");
    play_turn(game);
    accepted(game, "S 1 5 1\nS 1 4");
    g_assert_cmpint(own_group(game, 1)->rally, ==, 1);
    g_assert_cmpint(own_group(game, 2)->rally, ==, NO_PLANET);
    refused(game, "@ RALLY * 1", "would stay");
}

static void test_a_refused_absence_leaves_the_running_one(void)
{
    g_autoptr(Game) game = shipless_world();

    accepted(game, "@ AWAY 6");
    play_turn(game);
    assert_has(protocol_of_order(game, "@ AWAY 10"), "that leaves 9");
    assert_plans(game, "@ AWAY 5 builder\n");
}

static void test_a_caretaker_leaves_fleets_that_are_spoken_for(void)
{
    const char *const claims[] = {"L 1 COL", "@ RALLY 1 1 Ferry", NULL};

    for (const char *const *claim = claims; *claim; claim++) {
        g_autoptr(Game) game = ferry_world();

        game_planet(game, 1)->stock[COL] = 50;
        world_group(game, ALPHA, "Drone", 5, 1);
        accepted(game, "J 2 Ferry");
        accepted(game, *claim);
        accepted(game, "@ AWAY 3");
        assert_lacks(play_turn(game).commands, "S ");
    }
}

static void test_settlers_shun_a_friend_who_has_fired(void)
{
    g_autoptr(Game) game = with_colony(shipless_world());

    world_group(game, ALPHA, "Drone", 1, 4);
    world_group(game, BETA, "Fighter", 1, 4);
    accepted(game, "A Alpha");
    play_turn(game);
    g_assert_cmpint(game_planet(game, 4)->owner, ==, ALPHA);
    world_group(game, ALPHA, "Hauler", 20, 1);
    game_planet(game, 1)->stock[COL] = 50;
    accepted(game, "@ SETTLE Hauler\n@ SCOUT Drone");
    assert_lacks(play_turn(game).commands, "#4");
}

static void test_settlers_shun_a_colony_that_was_just_wiped_out(void)
{
    g_autoptr(Game) game = with_colony(shipless_world());

    game_remember(game, EVERY_RACE);
    world_group(game, BETA, "Battleship", 5, 4);
    play_turn(game);
    g_assert_cmpint(game_planet(game, 4)->owner, ==, NO_RACE);
    world_group(game, ALPHA, "Hauler", 20, 1);
    game_planet(game, 1)->stock[COL] = 50;
    accepted(game, "@ SETTLE Hauler\n@ SCOUT Drone");
    for (int turn = 0; turn < 4; turn++)
        assert_lacks(play_turn(game).commands, "#4");
    assert_has(play_turn(game).commands, "#4");
}

static void test_colonists_with_nowhere_to_go_come_home(void)
{
    g_autoptr(Game) game = shipless_world();
    Group *group = world_group(game, ALPHA, "Hauler", 2, 2);

    group->cargo = COL;
    group->load = 1;
    accepted(game, "@ SETTLE Hauler\n@ SCOUT Drone");
    assert_turn_writes(game, "S 1 #1 2\n");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    ADD_TEST("plans-meeting", a_list_of_planets_may_have_spaces);
    ADD_TEST("plans-meeting", all_planets_rally_to_one_of_them);
    ADD_TEST("plans-meeting", steps_without_their_sign_fall_with_the_order);
    ADD_TEST("plans-meeting", a_quotation_ends_in_its_line);
    ADD_TEST("plans-meeting", a_hand_wins_in_the_turn_of_an_upgrade);
    ADD_TEST("plans-meeting", a_spent_queue_leaves_the_product);
    ADD_TEST("plans-meeting", an_upgrade_that_drags_on_is_stuck);
    ADD_TEST("plans-meeting", a_forecast_tells_of_a_disbanded_fleet);
    ADD_TEST("plans-meeting", a_rally_takes_no_ship_that_would_ground_its_fleet);
    ADD_TEST("plans-meeting", breaking_ships_off_keeps_them_in_the_rally);
    ADD_TEST("plans-meeting", ships_sent_to_their_rally_by_hand_stay_in_it);
    ADD_TEST("plans-meeting", a_refused_absence_leaves_the_running_one);
    ADD_TEST("plans-meeting", a_caretaker_leaves_fleets_that_are_spoken_for);
    ADD_TEST("plans-meeting", settlers_shun_a_friend_who_has_fired);
    ADD_TEST("plans-meeting", settlers_shun_a_colony_that_was_just_wiped_out);
    ADD_TEST("plans-meeting", colonists_with_nowhere_to_go_come_home);
    return g_test_run();
}
