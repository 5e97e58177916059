/* @ FLEET. Planet 4 is one turn from planet 1 for the Ferry, and planet 5 is two. */
#include "../support/plans.h"
#include "../support/turns.h"

static double aboard(const Game *game)
{
    return own_group(game, 1)->load * (double)own_group(game, 1)->ships;
}

static void test_a_ferry_is_as_fast_as_by_hand(void)
{
    g_autoptr(Game) game = ferry_world();

    game_planet(game, 1)->stock[COL] = 30;
    g_autoptr(Game) by_hand = game_copy(game);

    accepted(game, "@ FLEET Ferry GO 1; LOAD COL; GO 4; UNLOAD; REPEAT");
    for (int turn = 0; turn < 6; turn++) {
        accepted(by_hand, turn % 2 ? "U Ferry\nS Ferry 1" : "L Ferry COL\nS Ferry 4");
        play_turn(by_hand);
        play_turn(game);
        assert_plans(game, turn % 2 ? "@ FLEET Ferry GO 1; LOAD COL; GO 4; UNLOAD; REPEAT\n"
                                    : "@ FLEET Ferry GO 4; UNLOAD; GO 1; LOAD COL; REPEAT\n");
    }
    accepted(game, "@ FLEET Ferry");
    g_autofree char *flown = game_digest(game), *expected = game_digest(by_hand);

    g_assert_cmpstr(flown, ==, expected);
    g_assert_cmpint(game_planet(game, 4)->owner, ==, ALPHA);
}

static void test_done_steps_are_dropped(void)
{
    g_autoptr(Game) game = ferry_world();

    game_planet(game, 1)->stock[COL] = 30;
    accepted(game, "@ FLEET Ferry LOAD COL 4; GO 5; UNLOAD 3; GO 1");
    assert_has(play_turn(game).news, "Ferry: 4.00 COL loaded at #1, sent to #5.");
    assert_turn_writes(game, "");
    assert_plans(game, "@ FLEET Ferry GO 5; UNLOAD 3; GO 1\n");
    assert_has(play_turn(game).news, "3.00 COL unloaded at #5, a new colony founded, sent to #1.");
    assert_near(aboard(game), 1);
    assert_plans(game, "@ FLEET Ferry GO 1\n");
    assert_has(play_turn(game).news, "Ferry is at #1, where its itinerary ends.");
    assert_plans(game, "");
}

static void test_load_takes_what_there_is(void)
{
    g_autoptr(Game) game = ferry_world();

    accepted(game, "@ FLEET Ferry LOAD MAT; GO 4");
    assert_has(play_turn(game).news, "Ferry waits at #1 for \"LOAD MAT\"");
    game_planet(game, 1)->stock[MAT] = 2;
    assert_turn_writes(game, "L Ferry MAT\nS Ferry #4\n");
    assert_near(aboard(game), 2);
    accepted(game, "@ FLEET Ferry GO 1; LOAD MAT; GO 4");
    play_turn(game);
    assert_turn_writes(game, "S Ferry #4\n");
}

static void test_full_waits_for_a_full_load(void)
{
    g_autoptr(Game) game = ferry_world();

    game_planet(game, 1)->stock[MAT] = 4;
    accepted(game, "@ FLEET Ferry LOAD MAT FULL; GO 4");
    assert_has(play_turn(game).news, "waiting for 6.50 more");
    assert_has(play_turn(game).news, "waits at #1 for \"LOAD MAT FULL\"");
    game_planet(game, 1)->stock[MAT] = 7;
    assert_turn_writes(game, "L Ferry MAT\nS Ferry #4\n");
    assert_near(aboard(game), 10.5);
}

static void test_wait_counts_turns(void)
{
    g_autoptr(Game) game = ferry_world();

    accepted(game, "@ FLEET Ferry WAIT 2; GO 4; GO 1; REPEAT");
    assert_turn_writes(game, "");
    assert_plans(game, "@ FLEET Ferry WAIT 1 OF 2; GO 4; GO 1; REPEAT\n");
    assert_turn_writes(game, "");
    assert_plans(game, "@ FLEET Ferry GO 4; GO 1; WAIT 2; REPEAT\n");
    assert_turn_writes(game, "S Ferry #4\n");
    accepted(game, "@ FLEET Ferry WAIT 3; GO 1");
    play_turn(game);
    assert_plans(game, "@ FLEET Ferry WAIT 2; GO 1\n");
}

static void test_upgrade_takes_a_turn_if_it_is_due(void)
{
    g_autoptr(Game) game = ferry_world();

    accepted(game, "@ FLEET Ferry UPGRADE; GO 4; GO 1; UPGRADE; GO 5");
    assert_turn_writes(game, "S Ferry #4\n");
    assert_turn_writes(game, "S Ferry #1\n");
    assert_turn_writes(game, "X Ferry ALL\n");
    assert_near(own_group(game, 1)->tech[DRIVE], 1.4);
    assert_turn_writes(game, "S Ferry #5\n");
}

/* 10 ships * 9 of drive * 10 * (1 - 1/2) is 450 of production, and the planet has 300. */
static void test_a_dear_upgrade_goes_on(void)
{
    g_autoptr(Game) game = ferry_world();
    Planet *home = game_planet(game, 1);

    game->races[ALPHA].tech[DRIVE] = 2;
    home->size = home->population = home->industry = 300;
    accepted(game, "P 1 MAT\n@ FLEET Ferry UPGRADE; GO 4");
    assert_has(play_turn(game).news, "upgraded in part");
    assert_has(play_turn(game).news, "upgraded at #1");
    assert_turn_writes(game, "S Ferry #4\n");
}

static void test_join_waits_for_the_other_fleet(void)
{
    g_autoptr(Game) game = ferry_world();

    world_group(game, ALPHA, "Drone", 1, 4);
    accepted(game, "J 2 Escort\n@ FLEET Ferry JOIN Escort\n@ FLEET Escort GO 1; GO 5");
    assert_has(play_turn(game).news, "Ferry waits at #1 for \"JOIN Escort\"");
    assert_turn_writes(game, "J Ferry Escort\nS Escort #5\n");
    assert_plans(game, "@ FLEET Escort GO 5\n");
}

static void test_a_repeat_that_takes_no_time_runs_once_a_turn(void)
{
    g_autoptr(Game) game = ferry_world();

    game_planet(game, 1)->stock[MAT] = 50;
    accepted(game, "@ FLEET Ferry LOAD MAT 2; GO 1; UNLOAD 1; REPEAT");
    for (int turn = 1; turn <= 2; turn++) {
        assert_turn_writes(game, "L Ferry MAT 2\nU Ferry 1\n");
        assert_near(aboard(game), turn);
        assert_plans(game, "@ FLEET Ferry LOAD MAT 2; GO 1; UNLOAD 1; REPEAT\n");
    }
}

static void test_a_hand_beats_a_plan(void)
{
    static const struct {
        const char *command;
        gboolean marks;
    } hands[] = {
        {"S Ferry 4", TRUE},   {"L Ferry MAT 1", TRUE}, {"U 1 1", TRUE},
        {"X Ferry ALL", TRUE}, {"J 2 Ferry", FALSE},    {"B 1 3", FALSE},
    };

    for (gsize i = 0; i < G_N_ELEMENTS(hands); i++) {
        g_autoptr(Game) game = ferry_world();

        world_group(game, ALPHA, "Drone", 1, 1);
        with_cargo(own_group(game, 1), MAT, 0.5);
        game_planet(game, 1)->stock[MAT] = 50;
        game->races[ALPHA].tech[DRIVE] = 1.1;
        accepted(game, "@ FLEET Ferry GO 2");
        accepted(game, hands[i].command);
        assert_turn_writes(game, hands[i].marks ? "" : "S Ferry #2\n");
        assert_turn_writes(game, hands[i].marks ? "S Ferry #2\n" : "");
    }
}

static void test_a_fleet_that_is_called_away_returns_to_its_stop(void)
{
    static const char *const itineraries[] = {
        "@ FLEET Ferry GO 1; LOAD MAT; GO 5",
        "@ FLEET Ferry GO 1; WAIT 3; GO 5; REPEAT",
        "@ FLEET Ferry GO 1; UNLOAD; LOAD MAT FULL; GO 5",
        "@ FLEET Ferry GO 1; UNLOAD; LOAD MAT FULL; GO 5; REPEAT",
        "@ FLEET Ferry GO 1; WAIT 1; LOAD MAT; GO 5",
    };

    for (gsize i = 0; i < G_N_ELEMENTS(itineraries); i++) {
        g_autoptr(Game) game = ferry_world();

        accepted(game, itineraries[i]);
        play_turn(game);
        accepted(game, "S Ferry 4");
        assert_has(play_turn(game).news, "Ferry: ordered by hand");
        assert_turn_writes(game, "S Ferry #1\n");
    }
}

static void test_a_stop_is_kept_only_once(void)
{
    g_autoptr(Game) game = ferry_world();

    accepted(game, "@ FLEET Ferry GO 1; UNLOAD; WAIT 2; GO 4; REPEAT");
    for (int round = 0; round < 2; round++) {
        assert_turn_writes(game, "");
        assert_turn_writes(game, "");
        assert_turn_writes(game, "S Ferry #4\n");
        assert_turn_writes(game, "S Ferry #1\n");
        assert_plans(game, "@ FLEET Ferry GO 1; UNLOAD; GO 1; WAIT 2; GO 4; REPEAT\n");
    }
}

static void test_the_longest_itinerary_moves_on(void)
{
    g_autoptr(Game) game = ferry_world();
    g_autoptr(GString) order = g_string_new("@ FLEET Ferry GO 1; UNLOAD; WAIT 2;");

    for (int step = 3; step < 50; step++)
        g_string_append(order, " GO 4;");
    accepted(game, g_string_append(order, " REPEAT")->str);
    assert_turn_writes(game, "");
    assert_turn_writes(game, "");
    assert_turn_writes(game, "S Ferry #4\n");
}

static void test_out_of_range_waits(void)
{
    g_autoptr(Game) game = ferry_world();

    accepted(game, "@ FLEET Ferry GO 3");
    assert_has(play_turn(game).news, "Ferry waits at #1 for \"GO 3\"");
    game->races[ALPHA].tech[DRIVE] = 4;
    assert_turn_writes(game, "S Ferry #3\n");
}

static void test_a_foreign_planet_waits(void)
{
    static const struct {
        const char *order;
        Cargo cargo;
        const char *news;
    } cases[] = {
        {"@ FLEET Ferry UNLOAD; GO 1", COL, "belongs to Beta, so colonists cannot land"},
        {"@ FLEET Ferry UNLOAD; GO 1", CAP, "Beta, with whom you are at war"},
        {"A Beta\n@ FLEET Ferry UNLOAD; GO 1", CAP, "10.00 CAP unloaded at #2, sent to #1"},
        {"@ FLEET Ferry LOAD MAT; GO 1", EMP, "Ferry waits at #2"},
        {"@ FLEET Ferry UPGRADE; GO 1", EMP, "Ferry waits at #2"},
    };

    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(Game) game = ferry_world();

        with_cargo(own_group(game, 1), cases[i].cargo, cases[i].cargo != EMP)->planet = 2;
        game_planet(game, 2)->stock[MAT] = 50;
        game->races[ALPHA].tech[DRIVE] = 2;
        accepted(game, cases[i].order);
        assert_has(play_turn(game).news, cases[i].news);
        assert_has(plans_text(game, ALPHA), "GO 1");
    }
}

static void test_what_can_never_be_done_ends_it(void)
{
    static const char *const cases[][2] = {
        {"@ FLEET Ferry GO 4\nK Ferry", "you have that fleet no more"},
        {"@ FLEET Ferry GO 4\nB Ferry", "you have that fleet no more"},
        {"@ FLEET Ferry GO 4\nJ 2 Ferry", "Space_Gun has no drive"},
        {"@ FLEET Ferry LOAD COL; GO 4\nJ 3 Ferry\nK 1", "none of its ships has a hold"},
        {"J 3 Escort\n@ FLEET Ferry JOIN Escort\nK 3", "you have fleet Escort no more"},
        {"@ FLEET Ferry GO 4; GO 1; REPEAT\nJ 2 Ferry", "Space_Gun has no drive"},
        {"J 4 Lost\n@ FLEET Lost UNLOAD; GO 1", "size 0"},
    };

    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(Game) game = ferry_world();

        world_group(game, ALPHA, "Space_Gun", 1, 1);
        world_group(game, ALPHA, "Drone", 1, 1);
        with_cargo(world_group(game, ALPHA, "Hauler", 1, 4), COL, 1);
        game_planet(game, 4)->size = 0;
        accepted(game, cases[i][0]);
        Played played = play_turn(game);

        assert_has(played.news, cases[i][1]);
        g_assert_cmpstr(played.commands, ==, "");
        assert_plans(game, "");
    }
}

static void test_a_fleet_lost_in_battle(void)
{
    g_autoptr(Game) game = ferry_world();

    world_group(game, BETA, "Cruiser", 1, 4);
    accepted(game, "@ FLEET Ferry GO 4; GO 1; REPEAT");
    assert_has(play_turn(game).news, "The itinerary of Ferry ends");
    assert_plans(game, "");
}

static void test_plans_end_no_silence(void)
{
    g_autoptr(Game) game = ferry_world();

    accepted(game, "@ FLEET Ferry GO 4; GO 1; REPEAT");
    g_autoptr(Game) planless = game_copy(game);

    accepted(planless, "@ FLEET Ferry");
    for (int turn = 0; turn < 3; turn++) {
        assert_has(play_turn(game).commands, "S Ferry");
        play_turn(planless);
    }
    g_assert_cmpint(game->races[ALPHA].silence, >, 0);
    g_assert_cmpint(game->races[ALPHA].silence, ==, planless->races[ALPHA].silence);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    ADD_TEST("plans-itinerary", a_ferry_is_as_fast_as_by_hand);
    ADD_TEST("plans-itinerary", done_steps_are_dropped);
    ADD_TEST("plans-itinerary", load_takes_what_there_is);
    ADD_TEST("plans-itinerary", full_waits_for_a_full_load);
    ADD_TEST("plans-itinerary", wait_counts_turns);
    ADD_TEST("plans-itinerary", upgrade_takes_a_turn_if_it_is_due);
    ADD_TEST("plans-itinerary", a_dear_upgrade_goes_on);
    ADD_TEST("plans-itinerary", join_waits_for_the_other_fleet);
    ADD_TEST("plans-itinerary", a_repeat_that_takes_no_time_runs_once_a_turn);
    ADD_TEST("plans-itinerary", a_hand_beats_a_plan);
    ADD_TEST("plans-itinerary", a_fleet_that_is_called_away_returns_to_its_stop);
    ADD_TEST("plans-itinerary", a_stop_is_kept_only_once);
    ADD_TEST("plans-itinerary", the_longest_itinerary_moves_on);
    ADD_TEST("plans-itinerary", out_of_range_waits);
    ADD_TEST("plans-itinerary", a_foreign_planet_waits);
    ADD_TEST("plans-itinerary", what_can_never_be_done_ends_it);
    ADD_TEST("plans-itinerary", a_fleet_lost_in_battle);
    ADD_TEST("plans-itinerary", plans_end_no_silence);
    return g_test_run();
}
