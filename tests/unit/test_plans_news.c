/* What a race is told of its plans beforehand, and of what it neglects. */
#include "../support/plans.h"
#include "../support/turns.h"
#include "galaxy/engine/forecast.h"
#include "galaxy/format/report.h"

static const char *neglect(const Game *game)
{
    g_autoptr(Survey) survey = survey_new(game);
    g_autoptr(View) view = view_new(survey, ALPHA);
    g_autoptr(Message) message = forecast_neglect(view);
    g_autofree char *text = message_text(message, ENGLISH);

    return g_intern_string(text);
}

static const char *forecast(const Game *game)
{
    g_autoptr(Survey) survey = survey_new(game);
    g_autoptr(View) view = view_new(survey, ALPHA);
    g_autoptr(GString) text = g_string_new(NULL);

    report_forecast(view, 1000, ENGLISH, text, text);
    return g_intern_string(text->str);
}

static void test_idle_ships_are_named(void)
{
    g_autoptr(Game) game = ferry_world();

    world_group(game, ALPHA, "Fighter", 90, 1);
    world_group(game, ALPHA, "Hauler", 2, 1);
    world_group(game, ALPHA, "Hauler", 1, 4);
    world_group(game, ALPHA, "Drone", 1, 4);
    world_group(game, ALPHA, "Space_Gun", 1, 1);
    accepted(game, "N 1 Home");
    g_assert_cmpstr(neglect(game), ==,
                    "Idle ships: 12 Hauler at Home, 1 Hauler at #4 and 90 Fighter at Home.\n");
}

static void test_ships_with_a_task_are_not_idle(void)
{
    static const char *const tasks[] = {
        "S Ferry 4", "@ FLEET Ferry WAIT 1",    "B Ferry\n@ SETTLE Hauler", "B Ferry\nR 1 COL 4",
        "@ AWAY 1",  "B Ferry\n@ SCOUT Hauler",
    };

    for (gsize i = 0; i < G_N_ELEMENTS(tasks); i++) {
        g_autoptr(Game) game = ferry_world();

        world_group(game, ALPHA, "Fighter", 1, 1);
        accepted(game, "J 2 Guard");
        assert_has(neglect(game), "10 Hauler at #1.");
        accepted(game, tasks[i]);
        g_assert_cmpstr(neglect(game), ==, "");
    }
}

static void test_capital_that_nobody_fetches_is_wasted(void)
{
    static const char *const uses[] = {"R 1 CAP 4", "@ PLANET 1 CAP; MAT", "P 1 MAT",
                                       "@ FLEET Ferry LOAD CAP; GO 4; UNLOAD; GO 1; REPEAT"};

    for (gsize i = 0; i < G_N_ELEMENTS(uses); i++) {
        g_autoptr(Game) game = ferry_world();

        accepted(game, "P 1 CAP");
        assert_has(neglect(game), "more capital than the planet can use: #1.");
        accepted(game, uses[i]);
        assert_lacks(neglect(game), "Wasted");
    }
}

static void test_building_without_ore_is_wasted(void)
{
    g_autoptr(Game) game = shipless_world();

    game_planet(game, 1)->resources = 0;
    g_assert_cmpstr(neglect(game), ==, "");
    accepted(game, "P 1 Fighter");
    assert_has(neglect(game), "for lack of resources and materials: #1.");
    game_planet(game, 1)->stock[MAT] = 3;
    g_assert_cmpstr(neglect(game), ==, "");
}

static void test_a_forecast_foretells(void)
{
    g_autoptr(Game) game = ferry_world();

    assert_lacks(forecast(game), "Standing Orders");
    accepted(game, "@ PLANET 1 DRIVE");
    assert_has(forecast(game), "nothing new to do");
    accepted(game, "@ FLEET Ferry GO 4\n@ PLANET 1 50 Fighter");
    assert_has(forecast(game), "- Ferry: sent to #4.\n- #1: production changed to Fighter.\n");
    accepted(game, "@ FLEET Ferry GO 3");
    assert_has(forecast(game), "will be stuck, or end:\n- Ferry waits at #1");
}

static void test_a_letter_has_room_for_ten_deeds(void)
{
    g_autoptr(Game) game = shipless_world();

    for (int i = 0; i < 12; i++)
        planet_receive(world_planet(game, 20 + i, 50, 10, 1), ALPHA, COL, 1);
    accepted(game, "@ PLANET * MAT");
    assert_has(play_turn(game).news, "- #14: production changed to Materials.\n- And 3 more.\n");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    ADD_TEST("plans-news", idle_ships_are_named);
    ADD_TEST("plans-news", ships_with_a_task_are_not_idle);
    ADD_TEST("plans-news", capital_that_nobody_fetches_is_wasted);
    ADD_TEST("plans-news", building_without_ore_is_wasted);
    ADD_TEST("plans-news", a_forecast_foretells);
    ADD_TEST("plans-news", a_letter_has_room_for_ten_deeds);
    return g_test_run();
}
