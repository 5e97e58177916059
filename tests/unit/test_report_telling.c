/* What reports tell from REVISION_TELLING on, and leave as it was in turns of the first revision.
 */
#include "../support/ordering.h"
#include "../support/reports.h"
#include "../support/turns.h"

#include <string.h>

static void run_first_revision(Game *game)
{
    turn_run(game, &(TurnOptions){.revision = REVISION_FIRST});
}

static gboolean tells(const Game *game, int reader, const char *words)
{
    g_autofree char *reports = reports_of(game, reader);

    return strstr(reports, words) != NULL;
}

static void test_last_bit_of_a_flight(void)
{
    g_autoptr(Game) game = world_new("standard");

    world_fly(game, ALPHA, in_fleet(game, ALPHA, world_group(game, ALPHA, "Drone", 1, 1)), 2,
              20.002);
    g_autoptr(Game) old = game_copy(game);

    run_turns(game, 1);
    assert_rows(game, BETA, "Incoming Groups", "#1 2 0.01 20.00 1.00\n");
    assert_rows(game, ALPHA, "Your Fleets", "1 Convoy 1 #2 1 0.01 20.00 In_Space\n");
    assert_rows(game, ALPHA, "Your Groups",
                "1 1 Drone 1.00 0.00 0.00 0.00 - 0.00 #2 1 0.01 20.00 1.00 Convoy In_Space\n");
    run_first_revision(old);
    assert_rows(old, BETA, "Incoming Groups", "#1 2 0.00 20.00 1.00\n");
}

static void test_science_of_a_wiped_planet(void)
{
    g_autoptr(Game) game = world_new("standard");
    OrderContext context = default_context();

    order_result_free(give_order(game, BETA, "H Secret 1 0 0 0\nH Mix 1 0 0 3\nP 2 Mix", &context));
    world_group(game, ALPHA, "Battle_Station", 9, 2);
    g_autoptr(Game) old = game_copy(game);

    run_turns(game, 1);
    g_assert_cmpint(game_planet(game, 2)->owner, ==, NO_RACE);
    assert_rows(game, ALPHA, "Beta Sciences", "Mix 0.25 0.00 0.00 0.75\n");
    g_assert_false(tells(game, GAMMA, "Mix"));
    run_first_revision(old);
    assert_rows(old, ALPHA, "Beta Sciences", "");
}

/* Each kill is a step, and a battle of few groups has 40,000,000 of them. */
static void test_broken_off(void)
{
    g_autoptr(Game) game = world_new("standard");

    world_type(game, ALPHA, "Hedgehog", 0, 1000000, 1, 0, 0);
    world_group(game, ALPHA, "Hedgehog", 1, 4);
    world_fly(game, BETA, world_group(game, BETA, "Drone", 41000000, 2), 4, 1);
    run_turns(game, 1);
    g_assert_cmpint(numbered(game, BETA, 1)->ships, >, 0);
    g_assert_true(tells(game, BETA, "(#4) 4 was too long, and was broken off undecided"));
    g_assert_true(tells(game, BETA, "\"broken_off\":true"));
    g_assert_false(tells(game, BETA, "fought to its end"));
    g_assert_false(tells(game, GAMMA, "broken"));
}

static void test_watched_battles(void)
{
    g_autoptr(Game) game = world_new("standard");

    game->races[BETA].peace[ALPHA] = TRUE;
    world_group(game, ALPHA, "Drone", 1, 4);
    world_group(game, BETA, "Gunship", 1, 4);
    world_group(game, GAMMA, "Drone", 1, 4);
    world_group(game, ALPHA, "Fighter", 1, 5);
    world_group(game, GAMMA, "Drone", 1, 5);
    accepted(game, "O PROTOCOLS OWN");
    run_turns(game, 1);
    g_assert_true(tells(game, ALPHA, "Battle Protocol\n\n\t\tBattle at (#5)"));
    g_assert_true(tells(game, ALPHA, "Alpha Fighter fires on Gamma Drone"));
    g_assert_true(tells(game, ALPHA, "\"shots_left_out\":true"));
    g_assert_false(tells(game, ALPHA, "Gunship fires"));
    g_assert_true(tells(game, BETA, "Beta Gunship fires on Gamma Drone"));
    accepted(game, "O PROTOCOLS ALL");
    g_assert_true(tells(game, ALPHA, "Beta Gunship fires on Gamma Drone"));
}

static void test_gifts(void)
{
    g_autoptr(Game) game = world_new("standard");

    world_group(game, ALPHA, "Drone", 9, 1);
    world_group(game, ALPHA, "Freighter", 2, 4);
    accepted(game, "G 1 Beta 5\nG 2 Beta\nG 1 Beta 1\nG 1 Gamma");
    run_turns(game, 1);
    g_assert_true(tells(game, BETA,
                        "Gift: in turn 0, Alpha gave you 8 ships in 3 groups. The largest is of "
                        "type Freighter, at or bound for planet 4."));
    g_assert_true(
        tells(game, GAMMA, "Gift: in turn 0, Alpha gave you 3 Drone, at or bound for planet 1."));
    g_assert_false(tells(game, GAMMA, "8 ships") || tells(game, ALPHA, "Gift"));
    run_turns(game, 1);
    g_assert_false(tells(game, BETA, "Gift"));
}

static void test_leaving(void)
{
    g_autoptr(Game) game = world_new("standard");
    g_autofree char *quit = g_strdup_printf("Q %s Alpha " PASSWORD, game->name);

    accepted(game, quit);
    run_turns(game, 1);
    g_assert_true(
        tells(game, BETA, "Alpha has asked to leave the game, and will be removed in turn 3"));
    g_assert_false(tells(game, ALPHA, "silent"));
    accepted(game, "V Alpha");
    run_turns(game, 5);
    g_assert_true(tells(game, ALPHA, "Alpha has been silent for 5 turns"));
}

/* A replay of an old journal must give the position that was stored then. */
static void test_old_orders_leave_no_news(void)
{
    g_autoptr(Game) game = world_new("standard");
    g_autofree char *order = g_strdup_printf("G 1 Beta\nQ %s Alpha " PASSWORD, game->name);

    game->revision = REVISION_FIRST;
    world_group(game, ALPHA, "Drone", 9, 1);
    accepted(game, order);
    g_assert_cmpint(game->races[BETA].types_received, ==, 0);
    run_first_revision(game);
    g_assert_false(tells(game, BETA, "Gift"));
    g_assert_true(tells(game, BETA, "Alpha has been silent for 8 turns"));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    ADD_TEST("telling", last_bit_of_a_flight);
    ADD_TEST("telling", science_of_a_wiped_planet);
    ADD_TEST("telling", broken_off);
    ADD_TEST("telling", watched_battles);
    ADD_TEST("telling", gifts);
    ADD_TEST("telling", leaving);
    ADD_TEST("telling", old_orders_leave_no_news);
    return g_test_run();
}
