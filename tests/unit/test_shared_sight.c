/* What informants' reports add to a race's memory. Alpha, Beta and Gamma live at planets 1 to 3. A
 * Cruiser weighs 45, flies at 6.67, destroys a Drone with every shot and bombs with 20.81. */
#include "../support/ordering.h"
#include "../support/reports.h"
#include "../support/round_trip.h"
#include "../support/sample_file.h"
#include "../support/turns.h"
#include "galaxy/engine/treaty.h"
#include "galaxy/format/memory.h"
#include "galaxy/format/odds.h"

#include <string.h>

#define GROUPS "Groups Remembered"
#define TYPES "Ship Types Remembered"
#define CRUISERS_AT_2 "Beta 3 Cruiser 1.00 1.00 1.00 0.00 - 0.00 #2 6.67 45.00 "

enum { STEPS = 200000 };

static void trust(Game *game, int informant, int reader, gboolean on)
{
    game->races[informant].trust[reader] = on ? TRUST_BY_HAND : NO_TRUST;
    game->races[reader].informants[informant] = on;
    game->races[reader].shows_memory = TRUE;
}

static void next_turn(Game *game)
{
    turn_run(game, NULL);
    game_remember(game, EVERY_RACE);
}

/* Gamma trusts Alpha, and its Drone watches Beta's planet and three Cruisers in peace. */
static Game *watched_world(void)
{
    Game *game = world_new("standard");

    world_group(game, BETA, "Cruiser", 3, 2);
    world_group(game, GAMMA, "Drone", 1, 2);
    game->races[BETA].peace[GAMMA] = TRUE;
    trust(game, GAMMA, ALPHA, TRUE);
    game_remember(game, EVERY_RACE);
    return game;
}

static void say_report(GString *out, const View *view, int turn, int source)
{
    g_string_append_printf(out, " %d%.1s", turn, source == NO_RACE ? "" : view->races[source].name);
}

/* Of each planet that is recalled: its number, and the turn and the source's initial of the planet
 * and then of the ships. */
static void assert_recalled(const Game *game, int reader, const char *expected)
{
    g_autoptr(Survey) survey = survey_new(game);
    g_autoptr(View) view = view_new(survey, reader);
    g_autoptr(GString) out = g_string_new(NULL);
    Recollection last;

    for (int planet = 1; planet <= game->planet_count; planet++) {
        if (!view_recall(view, planet, &last))
            continue;
        g_string_append_printf(out, "%s#%d", out->len ? ", " : "", planet);
        say_report(out, view, last.sighting->planet_turn, last.sighting->planet_source);
        say_report(out, view, last.sighting->ships_turn, last.sighting->ships_source);
    }
    g_assert_cmpstr(out->str, ==, expected);
}

static void assert_holds(char *text, const char *part)
{
    if (!strstr(text, part))
        g_error("no \"%s\" in:\n%s", part, text);
    g_free(text);
}

static void test_planets_ships_and_designs(void)
{
    g_autoptr(Game) game = watched_world();

    assert_recalled(game, ALPHA, "#2 0G 0G, #3 0G 0G");
    assert_recalled(game, GAMMA, "");
    assert_holds(report_rows(game, ALPHA, "Planets Remembered"),
                 "2 40.00 10.00 2 Beta 1000.00 1000.00 1000.00 10.00 Drive_Research 0.00 0.00 0.00 "
                 "1000.00 30.00 0 Gamma\n");
    assert_rows(game, ALPHA, GROUPS,
                CRUISERS_AT_2 "0 Gamma\n"
                              "Gamma 1 Drone 1.00 0.00 0.00 0.00 - 0.00 #2 20.00 1.00 0 Gamma\n");
    assert_rows(game, ALPHA, TYPES,
                "Beta Cruiser 15.00 1 15.00 15.00 0.00 45.00 1.00 1.00 1.00 0.00 0 Gamma\n"
                "Gamma Drone 1.00 0 0.00 0.00 0.00 1.00 1.00 0.00 0.00 0.00 0 Gamma\n");
}

static void test_not_passed_on(void)
{
    g_autoptr(Game) game = watched_world();

    world_group(game, ALPHA, "Drone", 1, 4);
    game_remember(game, EVERY_RACE);
    g_array_set_size(game->races[ALPHA].groups, 0);
    trust(game, ALPHA, BETA, TRUE);
    next_turn(game);
    assert_recalled(game, ALPHA, "#2 1G 1G, #3 1G 1G, #4 0 0");
    assert_recalled(game, BETA, "#1 1A 1A");
}

static void test_it_stays_when_trust_ends(void)
{
    g_autoptr(Game) game = watched_world();

    trust(game, GAMMA, ALPHA, FALSE);
    next_turn(game);
    assert_recalled(game, ALPHA, "#2 0G 0G, #3 0G 0G");
    g_autoptr(Game) loaded = reloaded(game), imported = reimported(game);

    assert_recalled(loaded, ALPHA, "#2 0G 0G, #3 0G 0G");
    assert_recalled(imported, ALPHA, "#2 0G 0G, #3 0G 0G");
    assert_holds(report_rows(loaded, ALPHA, TYPES), " 0 Gamma\nGamma Drone");
    assert_holds(report_rows(imported, ALPHA, TYPES), " 0 Gamma\nGamma Drone");
}

static void test_what_is_told_now_is_not_stored(void)
{
    g_autoptr(Game) game = watched_world();
    g_autoptr(GBytes) told = memory_encode(game, ALPHA);

    race_set_memory(&game->races[ALPHA], NULL);
    g_autoptr(GBytes) empty = memory_encode(game, ALPHA);

    g_assert_true(g_bytes_equal(told, empty));
}

static void test_choice_of_source(void)
{
    g_autoptr(Game) game = world_new("standard");

    for (int race = BETA; race <= GAMMA; race++) {
        trust(game, race, ALPHA, TRUE);
        for (int planet = 2; planet <= 5; planet++)
            world_group(game, race, "Drone", 1, planet);
    }
    world_group(game, ALPHA, "Drone", 1, 5);
    game_remember(game, EVERY_RACE);
    g_array_set_size(game->races[ALPHA].groups, 0);
    assert_recalled(game, ALPHA, "#2 0B 0B, #3 0G 0G, #4 0B 0B, #5 0 0");
    assert_holds(report_rows(game, ALPHA, TYPES), "0.00 0\nGamma Drone");
}

static void test_source_of_a_type(void)
{
    g_autoptr(Game) game = world_new("standard");

    trust(game, BETA, ALPHA, TRUE);
    trust(game, GAMMA, ALPHA, TRUE);
    world_group(game, GAMMA, "Drone", 1, 2)->tech[DRIVE] = 3;
    world_group(game, GAMMA, "Drone", 1, 3);
    game_remember(game, EVERY_RACE);
    assert_rows(game, ALPHA, TYPES,
                "Gamma Drone 1.00 0 0.00 0.00 0.00 1.00 3.00 0.00 0.00 0.00 0 Gamma\n");
}

static void test_a_team_mates_sight(void)
{
    g_autoptr(Game) game = world_new("standard");

    game->races[BETA].team = game->races[GAMMA].team = 0;
    g_array_set_size(game->teams, 1);
    trust(game, GAMMA, ALPHA, TRUE);
    game_remember(game, EVERY_RACE);
    assert_recalled(game, ALPHA, "#3 0G 0G");
    game->races[BETA].peace[GAMMA] = TRUE;
    game_remember(game, EVERY_RACE);
    assert_recalled(game, ALPHA, "#2 0G 0G, #3 0G 0G");

    game_remove_race(game, GAMMA, game->notices);
    game->races[ALPHA].informants[GAMMA] = TRUE;
    game->turn++;
    game_remember(game, EVERY_RACE);
    assert_recalled(game, ALPHA, "#2 0G 0G, #3 0G 0G");
}

/* The Cruisers shoot Gamma's Drone and a Freighter that Alpha has never heard of. */
static Game *world_after_battle(void)
{
    Game *game = watched_world();

    game->races[BETA].peace[GAMMA] = FALSE;
    world_group(game, GAMMA, "Freighter", 1, 2);
    world_group(game, BETA, "Drone", 2, 2);
    next_turn(game);
    return game;
}

static void test_a_battle_leaves_its_survivors(void)
{
    g_autoptr(Game) game = world_after_battle();
    g_autofree char *types = report_rows(game, ALPHA, TYPES);

    assert_recalled(game, ALPHA, "#2 0G 1G, #3 1G 1G");
    assert_rows(game, ALPHA, GROUPS,
                CRUISERS_AT_2 "1 Gamma\n"
                              "Beta 2 Drone 1.00 0.00 0.00 0.00 - 0.00 #2 20.00 1.00 1 Gamma\n");
    g_assert_nonnull(strstr(types, "Beta Drone"));
    g_assert_null(strstr(types, "Freighter"));
    g_assert_cmpuint(game->races[ALPHA].memory->clashes->len, ==, 0);
}

/* Alpha saw Gamma's home itself in turn 0. Gamma lives on at planet 4. */
static void test_a_wiping(void)
{
    g_autoptr(Game) game = world_new("standard");

    world_group(game, ALPHA, "Drone", 1, 3);
    game_remember(game, EVERY_RACE);
    g_array_set_size(game->races[ALPHA].groups, 0);
    *game_planet(game, 4) = *game_planet(game, 3);
    game_planet(game, 4)->number = 4;
    name_copy(game_planet(game, 4)->name, "4");
    game_planet(game, 3)->population = game_planet(game, 3)->industry = 10;
    world_group(game, BETA, "Cruiser", 1, 3);
    trust(game, GAMMA, ALPHA, TRUE);
    next_turn(game);
    assert_recalled(game, ALPHA, "#3 1G 0, #4 1G 1G");
    assert_holds(report_rows(game, ALPHA, "Planets Remembered"), " 3 - 1000.00 - - 10.00 - ");
    g_autoptr(Game) loaded = reloaded(game), imported = reimported(game);

    game_remember(imported, ALPHA);
    assert_recalled(loaded, ALPHA, "#3 1G 0");
    assert_recalled(imported, ALPHA, "#3 1G 0, #4 1G 1G");
}

static void test_stored_orders_get_own_sight(void)
{
    g_autoptr(Game) game = watched_world();

    turn_run(game, NULL);
    game_remember_own_sight(game, ALPHA);
    assert_recalled(game, ALPHA, "#2 0G 0G, #3 0G 0G");
}

static void test_no_race_is_its_own_source(void)
{
    g_autoptr(Game) game = watched_world();

    trust(game, GAMMA, ALPHA, FALSE);
    next_turn(game);
    g_autofree char *file = exported(game);
    g_autoptr(GString) text = g_string_new(file);
    g_autoptr(GError) error = NULL;

    g_assert_cmpuint(g_string_replace(text, "\"source\": \"Gamma\"", "\"source\": \"Alpha\"", 1),
                     ==, 1);
    g_assert_null(sample_parse(text->str, &error));
    g_assert_nonnull(strstr(error->message, "has no \"source\""));
}

/* ---- Plans ---- */

static char *odds_of(const Game *game, const char *text)
{
    g_autoptr(Survey) survey = survey_new(game);
    g_autoptr(View) view = view_new(survey, ALPHA);
    g_autoptr(Message) odds = report_odds(view->rules, view, text, STEPS, NULL);

    return message_text(odds, ENGLISH);
}

static void test_odds_name_the_source(void)
{
    g_autoptr(Game) game = world_after_battle();
    const char *strike = "1 1 1 1 0 0\nvs\nat 2 Beta\n";

    assert_holds(odds_of(game, strike), "  Remembered from Gamma's report of this turn.\n");
    assert_holds(odds_of(game, strike),
                 "\nRemembered from Gamma's report of turn 0, 1 turn ago.\n");
    assert_holds(odds_of(game, "1 1 1 1 0 0\nvs\n1 Beta Cruiser\n"),
                 "The design is from Gamma's report of this turn.\n");
}

/* Alpha launches a Cruiser and colonists that reach a planet in the next turn. */
static char *forecast_of_flight(const Game *before, int planet)
{
    g_autoptr(Game) game = game_copy(before);
    g_autofree char *order = g_strdup_printf("L 2 COL\nS 1 %d\nS 2 %d\n", planet, planet);
    OrderContext context = default_context();
    GString *out = g_string_new(NULL);

    game->races[ALPHA].tech[DRIVE] = 30;
    game_planet(game, 1)->stock[COL] = 5;
    world_group(game, ALPHA, "Cruiser", 1, 1);
    world_group(game, ALPHA, "Freighter", 1, 1);
    order_result_free(order_run(game, ALPHA, order, &context));
    g_autoptr(Survey) survey = survey_new(game);
    g_autoptr(View) view = view_new(survey, ALPHA);

    report_forecast(view, STEPS, ENGLISH, out, out);
    g_string_replace(out, "\n  ", " ", 0);
    return g_string_free(out, FALSE);
}

static void test_forecast_names_the_source(void)
{
    g_autoptr(Game) game = watched_world(), later = world_after_battle();

    assert_holds(forecast_of_flight(game, 2), "From memory: Gamma saw this in turn 0.");
    assert_holds(forecast_of_flight(game, 2),
                 "Beta had 3 armed ships in turn 0. That is from Gamma's report.");
    assert_holds(forecast_of_flight(game, 2), "Beta lived in turn 0. That is from Gamma's report.");
    assert_holds(forecast_of_flight(later, 2),
                 "the planet of turn 0. The ships are from Gamma's report. "
                 "The planet is from Gamma's report.");
    game->races[ALPHA].peace[GAMMA] = TRUE;
    assert_holds(forecast_of_flight(game, 3), "you are at peace. That is from Gamma's report.");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
#define ADD(path, test) g_test_add_func("/shared-sight/" path, test)
    ADD("planets-ships-and-designs", test_planets_ships_and_designs);
    ADD("not-passed-on", test_not_passed_on);
    ADD("it-stays-when-trust-ends", test_it_stays_when_trust_ends);
    ADD("what-is-told-now-is-not-stored", test_what_is_told_now_is_not_stored);
    ADD("choice-of-source", test_choice_of_source);
    ADD("source-of-a-type", test_source_of_a_type);
    ADD("a-team-mates-sight", test_a_team_mates_sight);
    ADD("a-battle-leaves-its-survivors", test_a_battle_leaves_its_survivors);
    ADD("a-wiping", test_a_wiping);
    ADD("stored-orders-get-own-sight", test_stored_orders_get_own_sight);
    ADD("no-race-is-its-own-source", test_no_race_is_its_own_source);
    ADD("odds-name-the-source", test_odds_name_the_source);
    ADD("forecast-names-the-source", test_forecast_names_the_source);
    return g_test_run();
}
