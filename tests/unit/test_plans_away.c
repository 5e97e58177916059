/* @ AWAY. */
#include "../support/plans.h"
#include "../support/turns.h"

static int turns_left(const Game *game)
{
    const Plan *away = race_plan(&game->races[ALPHA], PLAN_AWAY, NO_PLANET);

    return away ? plan_step(away, 0)->left : 0;
}

static Played play_among_others(Game *game)
{
    game->races[BETA].silence = game->races[GAMMA].silence = 0;
    return play_turn(game);
}

static void test_the_computer_plays_for_so_many_turns(void)
{
    g_autoptr(Game) game = shipless_world();

    world_group(game, ALPHA, "Drone", 5, 1);
    accepted(game, "@ AWAY 2 raider");
    Played first = play_turn(game);

    assert_has(first.commands, "S ");
    assert_has(first.news, "plays for you as a raider");
    assert_has(first.news, "lasts 1 more turn.");
    assert_plans(game, "@ AWAY 1 raider\n");
    assert_has(play_turn(game).news, "@ AWAY has run out");
    assert_turn_writes(game, "");
}

static void test_silence_begins_when_it_ends(void)
{
    g_autoptr(Game) game = shipless_world();
    g_autoptr(Game) present = shipless_world();

    accepted(game, "@ AWAY 10");
    for (int turn = 0; turn < 10; turn++)
        play_among_others(game);
    accepted(present, "Z");
    play_turn(present);
    g_assert_false(game->races[ALPHA].dead);
    g_assert_cmpint(game->races[ALPHA].silence, ==, present->races[ALPHA].silence);
    play_among_others(game);
    g_assert_cmpint(game->races[ALPHA].silence, ==, present->races[ALPHA].silence + 1);
}

static void test_at_most_ten_turns_running(void)
{
    g_autoptr(Game) game = shipless_world();

    accepted(game, "@ AWAY 4");
    for (int turn = 0; turn < 4; turn++)
        play_among_others(game);
    refused(game, "@ AWAY 7", "has played the last 4");
    accepted(game, "@ AWAY 6");
    for (int turn = 0; turn < 6; turn++)
        play_among_others(game);
    refused(game, "@ AWAY 1", "at most 10 turns running");
    play_among_others(game);
    accepted(game, "@ AWAY 10");
}

static void test_any_order_ends_it(void)
{
    static const char *const orders[] = {"", "Z @", "S 99 4", "@ AWAY", "@ + GO 4"};
    OrderContext context = default_context();

    for (gsize i = 0; i < G_N_ELEMENTS(orders); i++) {
        g_autoptr(Game) game = shipless_world();

        accepted(game, "@ AWAY 5\nP 1 MAT");
        g_assert_cmpint(turns_left(game), ==, 5);
        g_autoptr(OrderResult) result = give_order(game, ALPHA, orders[i], &context);

        g_assert_true(result->came_back);
        g_assert_cmpint(turns_left(game), ==, 0);
    }
}

static void test_a_stored_order_does_not_end_it(void)
{
    g_autoptr(Game) game = shipless_world();
    OrderContext context = default_context();

    context.keeps_away = TRUE;
    accepted(game, "@ AWAY 5");
    order_result_free(give_order(game, ALPHA, "P 1 MAT", &context));
    g_assert_cmpint(turns_left(game), ==, 5);
}

static void test_q_cancels_it(void)
{
    g_autoptr(Game) game = shipless_world();

    accepted(game, "@ AWAY 5\nQ demo Alpha " PASSWORD);
    g_assert_cmpint(turns_left(game), ==, 0);
    assert_has(protocol_of_order(game, "Q demo Alpha " PASSWORD "\n@ AWAY 5"), "is leaving");
    g_assert_cmpint(turns_left(game), ==, 0);
}

static void test_no_stance_vote_or_route_changes(void)
{
    static const char *const orders[] = {"@ AWAY 10 builder", "@ AWAY 10 raider",
                                         "@ AWAY 10 diplomat"};

    for (gsize i = 0; i < G_N_ELEMENTS(orders); i++) {
        g_autoptr(Game) game = ferry_world();
        const Race *race = &game->races[ALPHA];

        world_group(game, BETA, "Drone", 1, 1);
        accepted(game, "A Gamma\nV Gamma\nR 1 MAT 4");
        accepted(game, orders[i]);
        game_planet(game, 2)->size = game_planet(game, 2)->population = 5000;
        game_planet(game, 3)->size = game_planet(game, 3)->population = 3000;
        for (int turn = 0; turn < 10; turn++)
            play_among_others(game);
        g_assert_true(race->peace[GAMMA] && !race->peace[BETA]);
        g_assert_cmpint(race->vote, ==, GAMMA);
        g_assert_cmpint(game_planet(game, 1)->route[MAT], ==, 4);
        g_assert_cmpint(game_planet(game, 1)->route[COL], ==, NO_PLANET);
        g_assert_cmpint(name_find(race->types, "Space_Gun"), >=, 0);
    }
}

static void test_hands_and_other_plans_go_first(void)
{
    static const char *const orders[] = {
        "P 1 CARGO\nL Ferry COL 1\n@ AWAY 3",
        "@ PLANET 1 DRIVE\n@ FLEET Ferry WAIT 5\n@ AWAY 3",
    };

    for (gsize i = 0; i < G_N_ELEMENTS(orders); i++) {
        g_autoptr(Game) game = ferry_world();

        world_group(game, ALPHA, "Drone", 1, 4);
        game_planet(game, 1)->stock[COL] = 50;
        g_autoptr(Game) unbound = game_copy(game);

        accepted(unbound, "@ AWAY 3");
        const char *free_hand = play_turn(unbound).commands;

        assert_has(free_hand, "P #1 ");
        assert_has(free_hand, "L 1 COL");
        accepted(game, orders[i]);
        assert_turn_writes(game, "");
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    ADD_TEST("plans-away", the_computer_plays_for_so_many_turns);
    ADD_TEST("plans-away", silence_begins_when_it_ends);
    ADD_TEST("plans-away", at_most_ten_turns_running);
    ADD_TEST("plans-away", any_order_ends_it);
    ADD_TEST("plans-away", a_stored_order_does_not_end_it);
    ADD_TEST("plans-away", q_cancels_it);
    ADD_TEST("plans-away", no_stance_vote_or_route_changes);
    ADD_TEST("plans-away", hands_and_other_plans_go_first);
    return g_test_run();
}
