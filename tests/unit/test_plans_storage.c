/* Standing orders in game files that are wrong, or out of date. */
#include "../support/plans.h"
#include "../support/round_trip.h"
#include "../support/sample_file.h"
#include "../support/turns.h"

static Game *planned_world(void)
{
    Game *game = ferry_world();

    accepted(game, "H Mix 1 1 0 0\n@ FLEET Ferry GO 4; LOAD CAP 2; WAIT 1 OF 2; REPEAT\n"
                   "@ PLANET 1 3 Drone; Mix UNTIL 2; MAT\n@ RALLY 1 4 Guard\n@ SETTLE Hauler\n"
                   "@ SCOUT Drone\n@ AWAY 3");
    return game;
}

static GameFile *changed_file(const char *from, const char *to, GError **error)
{
    g_autoptr(Game) game = planned_world();
    g_autofree char *file = exported(game);
    g_autoptr(GString) text = g_string_new(file);

    g_assert_cmpuint(g_string_replace(text, from, to, 1), ==, 1);
    return sample_parse(text->str, error);
}

static void test_errors_in_a_game_file(void)
{
    static const char *const cases[][2] = {
        {"\"K 1\"", "each line must start with @"},
        {"\"@ SCOUT Nothing\"", "in \"@ SCOUT Nothing\""},
        {"\"@ RALLY 1 99\"", "in \"@ RALLY 1 99\""},
        {"\"@ AWAY 11\"", "1 to 10 turns"},
        {"\"@ FLEET Ferry FLY 4\"", "step \"FLY 4\""},
        {"\"\"", "]: must be one line of text"},
        {"7", "standing_orders"},
    };

    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(GError) error = NULL;

        g_assert_null(changed_file("\"@ SCOUT Drone\"", cases[i][0], &error));
        assert_refusal(error, cases[i][1]);
        assert_refusal(error, "standing_orders");
    }
}

/* A fleet that is scrapped keeps its itinerary until the turn is run. */
static void test_a_game_file_may_name_what_is_gone(void)
{
    g_autoptr(GameFile) file =
        changed_file("\"@ SCOUT Drone\"", "\"@ FLEET Gone GO 4\", \"@ PLANET 2 MAT\"", NULL);
    const char *news = play_turn(file->game).news;

    assert_has(news, "The itinerary of Gone ends");
    assert_has(news, "The queue of #2 ends");
    g_assert_cmpint(game_planet(file->game, 2)->product.kind, ==, PRODUCT_TECH);
}

static void test_a_game_file_is_silent_about_no_plans(void)
{
    g_autoptr(Game) game = ferry_world();
    g_autofree char *file = exported(game);

    assert_lacks(file, "standing_orders");
}

static void test_a_race_that_leaves_has_no_plans(void)
{
    g_autoptr(Game) game = planned_world();

    game_remove_race(game, ALPHA, game->notices);
    assert_turn_writes(game, "");
    assert_plans(game, "");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    ADD_TEST("plans-storage", errors_in_a_game_file);
    ADD_TEST("plans-storage", a_game_file_may_name_what_is_gone);
    ADD_TEST("plans-storage", a_game_file_is_silent_about_no_plans);
    ADD_TEST("plans-storage", a_race_that_leaves_has_no_plans);
    return g_test_run();
}
