/* The start of a turn, leaving, votes and victory. */
#include "../support/turns.h"

static void assert_winners(const Game *game, const char *initials)
{
    for (int race = ALPHA; race <= GAMMA; race++)
        g_assert_cmpint(game->races[race].winner, ==, strchr(initials, "ABG"[race]) != NULL);
    g_assert_cmpint(game->ended, ==, *initials != '\0');
}

/* The planet is full, so growth leaves its population as it is. */
static void set_population(Game *game, int number, double people)
{
    Planet *planet = game_planet(game, number);

    planet->size = planet->population = planet->industry = people;
}

static void test_the_last_turn_is_forgotten(void)
{
    g_autoptr(Game) game = world_new("standard");
    const int countermands[] = {7, 8, 9};

    game->turn = 7;
    game_add_battle(game, 1);
    game_add_bombing(game, 1);
    notices_add_text(game->notices, "old");
    notices_add_text(game->announcements, "new");
    g_array_append_vals(game->races[BETA].countermands, countermands, 3);
    run_turns(game, 1);
    g_assert_cmpint(game->turn, ==, 8);
    g_assert_cmpuint(game->battles->len + game->bombings->len + game->announcements->len, ==, 0);
    g_assert_cmpuint(game->notices->len, ==, 1);
    g_assert_cmpstr(notice_at(game->notices, 0)->text, ==, "new");
    g_assert_cmpuint(game->races[BETA].countermands->len, ==, 1);
    g_assert_cmpint(g_array_index(game->races[BETA].countermands, int, 0), ==, 9);
}

static void test_the_tenth_silent_turn_removes_a_race(void)
{
    g_autoptr(Game) game = world_new("standard");

    game->races[GAMMA].silence = 8;
    run_turns(game, 1);
    g_assert_false(game->races[GAMMA].dead);
    g_assert_cmpint(game->races[ALPHA].silence, ==, 1);

    game->races[ALPHA].vote = GAMMA;
    game_planet(game, 3)->stock[MAT] = game_planet(game, 3)->stock[CAP] = 9;
    world_group(game, GAMMA, "Cruiser", 1, 1);
    run_turns(game, 1);
    g_assert_true(game->races[GAMMA].dead);
    g_assert_cmpuint(game->bombings->len + group_count(game, GAMMA), ==, 0);
    g_assert_cmpint(game_planet(game, 3)->owner, ==, NO_RACE);
    assert_near(game_planet(game, 3)->stock[MAT], 9);
    assert_near(game_planet(game, 3)->stock[CAP], 0);
    assert_near(game->races[ALPHA].votes_received, 1);
    g_assert_cmpuint(game->notices->len, ==, 1);

    run_turns(game, 1);
    g_assert_cmpuint(game->notices->len, ==, 0);
}

static void test_a_race_with_nothing_dies(void)
{
    g_autoptr(Game) game = world_new("standard");

    for (int planet = 1; planet <= 3; planet++)
        planet_wipe(game_planet(game, planet));
    world_fly(game, BETA, world_group(game, BETA, "Drone", 1, 2), 3, 100);
    run_turns(game, 1);
    g_assert_true(game->races[ALPHA].dead);
    g_assert_false(game->races[BETA].dead);
    assert_winners(game, ""); /* there are no votes */

    game->races[BETA].silence = 9;
    run_turns(game, 1);
    g_assert_true(game->ended);
    g_assert_false(game->races[BETA].winner);
}

static void test_victory(void)
{
    static const struct {
        const char *rules;
        int votes[3];
        double gammas_people;
        const char *winners;
    } cases[] = {
        {"standard", {ALPHA, BETA, GAMMA}, 1000, ""},
        {"standard", {BETA, ALPHA, GAMMA}, 1000, "AB"},
        {"standard", {BETA, ALPHA, GAMMA}, 1000.01, ""},
        {"standard", {BETA, BETA, GAMMA}, 1000, "B"},
        {"standard", {BETA, BETA, GAMMA}, 1000.01, ""},
        {"standard", {BETA, GAMMA, ALPHA}, 1000, "ABG"},
        {"standard", {BETA, GAMMA, GAMMA}, 1000, "G"},  /* an open chain; votes are not passed on */
        {"standard", {BETA, ALPHA, ALPHA}, 1000, "AB"}, /* the alliance before its leader */
        {"standard", {BETA, ALPHA, ALPHA}, 1500, "A"}, /* outsiders' votes are not the alliance's */
        {"standard", {ALPHA, BETA, ALPHA}, 4000, "A"}, /* votes given away are gone */
        {"standard", {ALPHA, BETA, GAMMA}, 4000, "G"},
        {"crazy", {BETA, ALPHA, GAMMA}, 1000, ""},
        {"crazy", {BETA, ALPHA, ALPHA}, 1000, "A"},
    };

    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(Game) game = world_new(cases[i].rules);

        for (int race = ALPHA; race <= GAMMA; race++)
            game->races[race].vote = cases[i].votes[race];
        set_population(game, 3, cases[i].gammas_people);
        run_turns(game, 1);
        assert_winners(game, cases[i].winners);
    }
}

static void test_votes_are_counted_after_growth(void)
{
    g_autoptr(Game) game = world_new("standard");

    game_planet(game, 1)->population = game_planet(game, 1)->industry = 100;
    game->races[ALPHA].vote = BETA;
    run_turns(game, 1);
    assert_near(game->races[ALPHA].votes_received, 0);
    assert_near(game->races[BETA].votes_received, 1.108);
}

static void test_a_team_wins_together(void)
{
    static const struct {
        double betas_people;
        const char *winners;
    } cases[] = {{1000, "AG"}, {1001, ""}, {4000, "B"}};

    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(Game) game = team_world();

        set_population(game, 2, cases[i].betas_people);
        run_turns(game, 1);
        assert_winners(game, cases[i].winners);
    }
}

static void note_phase(const char *name, void *names)
{
    g_string_append_printf(names, "%s, ", name);
}

static void test_a_peaceful_turn_destroys_nothing(void)
{
    g_autoptr(Game) game = world_new("standard");
    g_autoptr(GString) names = g_string_new("");

    game->races[GAMMA].silence = 9;
    world_group(game, ALPHA, "Battleship", 1, 2);
    world_group(game, BETA, "Drone", 1, 2);
    turn_run(game, &(TurnOptions){.peaceful = TRUE, .after_phase = note_phase, .data = names});
    g_assert_false(game->races[GAMMA].dead);
    g_assert_cmpuint(game->battles->len + game->bombings->len, ==, 0);
    assert_near(game->races[BETA].tech[DRIVE], 1.2);
    g_assert_nonnull(strstr(names->str, "route loading, flight, "));
    g_assert_null(strstr(names->str, "bombing"));
}

static void test_stored_orders_run_in_random_order(void)
{
    g_autoptr(Game) game = world_new("standard");
    int first[3] = {0};

    for (game->turn = 1; game->turn <= 600; game->turn++) {
        g_autofree int *order = turn_order_of_races(game);

        g_assert_cmpint(1 << order[0] | 1 << order[1] | 1 << order[2], ==, 7);
        first[order[0]]++;
    }
    for (int race = ALPHA; race <= GAMMA; race++)
        g_assert_cmpint(ABS(first[race] - 200), <, 50);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    ADD_TEST("politics", the_last_turn_is_forgotten);
    ADD_TEST("politics", the_tenth_silent_turn_removes_a_race);
    ADD_TEST("politics", a_race_with_nothing_dies);
    ADD_TEST("politics", victory);
    ADD_TEST("politics", votes_are_counted_after_growth);
    ADD_TEST("politics", a_team_wins_together);
    ADD_TEST("politics", a_peaceful_turn_destroys_nothing);
    ADD_TEST("politics", stored_orders_run_in_random_order);
    return g_test_run();
}
