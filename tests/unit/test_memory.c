/* What a race remembers, and what the simulator and the forecast make of it. A Cruiser weighs 45,
 * flies at 20 x 15 / 45 = 6.67, destroys a Fighter or a Drone with every shot and bombs with 20.81.
 */
#include "../support/ordering.h"
#include "../support/random_game.h"
#include "../support/reports.h"
#include "../support/turns.h"
#include "galaxy/engine/master.h"
#include "galaxy/format/memory.h"
#include "galaxy/format/odds.h"

#include <string.h>

#define PLANETS "Planets Remembered"
#define GROUPS "Groups Remembered"
#define TYPES "Ship Types Remembered"
#define BETAS_HOME "2 40.00 10.00 2 Beta 1000.00 1000.00 1000.00 10.00 Drive_Research"

enum { STEPS = 200000 };

static void next_turn(Game *game)
{
    turn_run(game, NULL);
    game_remember(game, EVERY_RACE);
}

static void withdraw(Game *game, int race)
{
    g_array_set_size(game->races[race].groups, 0);
    game->races[race].last_group = 0;
}

/* Alpha's Drone sees a planet in this turn's report, and is gone. */
static void glimpse(Game *game, int planet)
{
    world_group(game, ALPHA, "Drone", 1, planet);
    game->races[ALPHA].shows_memory = TRUE;
    game_remember(game, EVERY_RACE);
    withdraw(game, ALPHA);
}

static gboolean is_guarded(const Game *game, int planet)
{
    g_autoptr(Survey) survey = survey_new(game);
    g_autoptr(View) view = view_new(survey, ALPHA);
    Recollection recalled;

    g_assert_true(view_recall(view, planet, &recalled));
    return recalled.guarded;
}

static void assert_holds(char *text, const char *part)
{
    if (!strstr(text, part))
        g_error("no \"%s\" in:\n%s", part, text);
    g_free(text);
}

/* ---- What is remembered ---- */

static void test_as_last_seen(void)
{
    g_autoptr(Game) game = world_new("standard");

    world_group(game, BETA, "Cruiser", 3, 2);
    glimpse(game, 2);
    game_planet(game, 2)->population = 10;
    withdraw(game, BETA);
    next_turn(game);
    glimpse(game, 5);
    next_turn(game);
    assert_rows(game, ALPHA, PLANETS,
                BETAS_HOME " 0.00 0.00 0.00 1000.00 30.00 0\n"
                           "5 190.00 10.00 5 - 500.00 - - 2.00 - 0.00 0.00 - - 20.00 1\n");
    assert_rows(game, ALPHA, GROUPS, "Beta 3 Cruiser 1.00 1.00 1.00 0.00 - 0.00 #2 6.67 45.00 0\n");
    assert_rows(game, ALPHA, TYPES,
                "Beta Cruiser 15.00 1 15.00 15.00 0.00 45.00 1.00 1.00 1.00 0.00 0\n");
    glimpse(game, 2);
    assert_rows(game, ALPHA, GROUPS, "");
}

static void test_what_is_in_sight_is_not_listed(void)
{
    g_autoptr(Game) game = world_new("standard");

    world_group(game, BETA, "Cruiser", 3, 2);
    glimpse(game, 2);
    world_group(game, ALPHA, "Drone", 1, 2);
    g_autofree char *report = report_of(game, ALPHA, NULL);

    g_assert_null(strstr(report, "Remembered"));
}

static void test_the_text_has_it_only_on_request(void)
{
    g_autoptr(Game) game = world_new("standard");

    glimpse(game, 4);
    accepted(game, "O MEMORY NO");
    assert_rows(game, ALPHA, PLANETS, "");
    assert_holds(report_of(game, ALPHA, "K"), PLANETS);
    accepted(game, "O MEMORY YES");
    assert_holds(report_of(game, ALPHA, NULL), PLANETS);
}

static void test_survivors_of_a_battle(void)
{
    g_autoptr(Game) game = world_new("standard");

    game->races[ALPHA].shows_memory = game->races[ALPHA].peace[BETA] = TRUE;
    world_group(game, BETA, "Cruiser", 2, 4);
    world_fly(game, GAMMA, world_group(game, GAMMA, "Drone", 5, 3), 4, 0.5);
    world_fly(game, ALPHA, world_group(game, ALPHA, "Drone", 1, 1), 4, 0.5);
    next_turn(game);
    assert_rows(game, ALPHA, PLANETS, "");
    assert_rows(game, ALPHA, GROUPS, "Beta 2 Cruiser 1.00 1.00 1.00 0.00 - 0.00 #4 6.67 45.00 1\n");
    next_turn(game);
    g_assert_true(is_guarded(game, 4));
    /* Seen again in peace, they are no guards. */
    glimpse(game, 4);
    g_assert_false(is_guarded(game, 4));
    game->races[ALPHA].peace[BETA] = FALSE;
    g_assert_true(is_guarded(game, 4));
}

static void test_a_planet_that_is_wiped_out(void)
{
    g_autoptr(Game) game = world_new("standard");

    game_planet(game, 1)->stock[MAT] = 7;
    glimpse(game, 1);
    world_group(game, BETA, "Cruiser", 50, 1);
    game_planet(game, 4)->owner = ALPHA;
    game_planet(game, 4)->population = 100;
    next_turn(game);
    assert_rows(game, ALPHA, PLANETS,
                "1 10.00 10.00 1 - 1000.00 - - 10.00 - 0.00 7.00 - - 10.00 1\n");
}

static void test_levels_and_a_name_that_is_used_again(void)
{
    g_autoptr(Game) game = world_new("standard");

    world_group(game, BETA, "Fighter", 1, 4)->tech[DRIVE] = 3;
    glimpse(game, 4);
    withdraw(game, BETA);
    game->turn++;
    world_group(game, BETA, "Fighter", 1, 5)->tech[SHIELDS] = 2;
    glimpse(game, 5);
    assert_rows(game, ALPHA, TYPES,
                "Beta Fighter 1.00 1 1.00 1.00 0.00 3.00 3.00 1.00 2.00 0.00 1\n");
    game->turn++;
    race_type(&game->races[BETA], 0)->part[DRIVE] = 2;
    glimpse(game, 5);
    assert_rows(game, ALPHA, TYPES,
                "Beta Fighter 2.00 1 1.00 1.00 0.00 4.00 1.00 1.00 2.00 0.00 2\n");
    assert_rows(game, ALPHA, GROUPS,
                "Beta 1 Fighter 3.00 1.00 1.00 0.00 - 0.00 #4 20.00 3.00 0\n"
                "Beta 1 Fighter 1.00 1.00 2.00 0.00 - 0.00 #5 10.00 4.00 2\n");
}

static void test_the_oldest_types_are_forgotten(void)
{
    g_autoptr(Game) game = world_new("standard");

    world_group(game, GAMMA, "Drone", 1, 5);
    glimpse(game, 5);
    world_group(game, BETA, "Fighter", 1, 4);
    /* The names fall, so that the oldest are not the first. */
    for (game->turn = 1; game->turn <= 203; game->turn++) {
        g_snprintf(race_type(&game->races[BETA], 0)->name, sizeof(Name), "T%d", 999 - game->turn);
        glimpse(game, 4);
    }
    const GArray *types = game->races[ALPHA].memory->types;

    g_assert_cmpuint(types->len, ==, 1 + 200 + 1);
    g_assert_cmpint(g_array_index(types, RememberedType, 0).turn, ==, 203);
    g_assert_cmpint(g_array_index(types, RememberedType, 200).turn, ==, 3);
    g_assert_cmpint(g_array_index(types, RememberedType, 201).race, ==, GAMMA);
}

static void test_renamed_and_dead_races(void)
{
    g_autoptr(Game) game = world_new("standard");

    world_group(game, BETA, "Cruiser", 3, 2);
    glimpse(game, 2);
    master_rename(game, BETA, "Delta");
    assert_holds(report_rows(game, ALPHA, GROUPS), "Delta 3 Cruiser");
    master_remove(game, BETA);
    assert_holds(report_rows(game, ALPHA, PLANETS), " Delta 1000.00");
    assert_rows(game, ALPHA, GROUPS, "");
    g_assert_false(is_guarded(game, 2));
}

static void test_a_team_mates_sight(void)
{
    g_autoptr(Game) game = team_world();

    world_group(game, GAMMA, "Drone", 1, 2);
    glimpse(game, 1);
    game->races[GAMMA].peace[ALPHA] = FALSE;
    next_turn(game);
    assert_holds(report_rows(game, ALPHA, PLANETS), "1000.00 30.00 0\n3 110.00 110.00 3 Gamma");
    assert_holds(report_rows(game, ALPHA, GROUPS), "Gamma 1 Drone");
}

/* ---- Storing ---- */

static char *listing_of(const Game *game, int race)
{
    g_autoptr(Game) blind = game_copy(game);

    FOR_EACH_PLANET (Planet, planet, blind)
        planet_wipe(planet);
    for (int other = 0; other < blind->race_count; other++)
        withdraw(blind, other);
    g_array_set_size(blind->battles, 0);
    return report_of(blind, race, "K");
}

/* With the position that it was stored beside, a memory is whole again. */
static void check_stored(const Game *game, int race)
{
    g_autoptr(Game) loaded = game_copy(game);
    g_autoptr(GBytes) bytes = memory_encode(game, race);

    race_set_memory(&loaded->races[race], memory_decode(game, race, bytes));
    g_assert_nonnull(loaded->races[race].memory);
    game_remember(loaded, race);
    g_autoptr(GBytes) again = memory_encode(loaded, race);
    g_autofree char *before = listing_of(game, race), *after = listing_of(loaded, race);

    g_assert_true(g_bytes_equal(bytes, again));
    g_assert_cmpstr(before, ==, after);
}

static void test_stored_and_loaded(void)
{
    for (int seed = 0; seed < random_game_count(30); seed++) {
        g_autoptr(Game) game = random_game(seed);
        Random random = random_stream("memory", 0, "", seed);

        for (int turn = 0; turn < 3 && !game->ended; turn++) {
            random_turn(game, &random);
            for (int race = 0; race < game->race_count; race++)
                check_stored(game, race);
        }
    }
}

static void test_damage_is_noticed(void)
{
    g_autoptr(Game) game = world_new("standard");

    world_group(game, BETA, "Cruiser", 3, 2);
    glimpse(game, 2);
    next_turn(game);
    g_autoptr(GBytes) bytes = memory_encode(game, ALPHA);
    gsize size = g_bytes_get_size(bytes);

    g_assert_null(memory_decode(game, BETA, bytes));
    for (gsize i = 0; i < size; i++) {
        guint8 *data = g_memdup2(g_bytes_get_data(bytes, NULL), size);

        data[i] ^= 4;
        g_autoptr(GBytes) changed = g_bytes_new_take(data, size);
        g_autoptr(GBytes) cut = g_bytes_new_from_bytes(bytes, 0, i);

        g_assert_null(memory_decode(game, ALPHA, changed));
        g_assert_null(memory_decode(game, ALPHA, cut));
    }
}

/* ---- Plans ---- */

static char *odds_of(const Game *game, const char *text)
{
    g_autoptr(Survey) survey = survey_new(game);
    g_autoptr(View) view = view_new(survey, ALPHA);
    g_autoptr(GError) error = NULL;
    g_autoptr(Message) odds = report_odds(game->rules, view, text, STEPS, &error);

    return odds ? message_text(odds, ENGLISH) : g_strdup(error->message);
}

static char *forecast_of(const Game *game)
{
    g_autoptr(Survey) survey = survey_new(game);
    g_autoptr(View) view = view_new(survey, ALPHA);
    GString *out = g_string_new(NULL);

    report_forecast(view, (gint64)100 * STEPS, ENGLISH, out, out);
    return g_string_free(out, FALSE);
}

/* Two turns ago Alpha saw three Fighters at Beta's planet Keep. They are thirty now. */
static Game *scouted_world(void)
{
    Game *game = world_new("standard");

    name_copy(game_planet(game, 2)->name, "Keep");
    world_group(game, BETA, "Fighter", 3, 2);
    glimpse(game, 2);
    numbered(game, BETA, 1)->ships = 30;
    game->turn = 2;
    world_group(game, ALPHA, "Cruiser", 1, 1);
    return game;
}

static void test_odds(void)
{
    g_autoptr(Game) game = scouted_world();

    assert_holds(odds_of(game, "group 1 vs at Keep"),
                 "3 Beta Fighter\n  1 1 1 1 0 tech 1.00 1.00 1.00 0.00\n"
                 "  Remembered from turn 0, 2 turns ago.\n  Left: 0\n");
    assert_holds(odds_of(game, "group 1 vs at 2 Beta Fighter"),
                 "population 1000.00, industry 1000.00.\nRemembered from turn 0, 2 turns ago.\n");
    assert_holds(odds_of(game, "group 1 vs planet #2"), "People killed: 20.81");
    assert_holds(odds_of(game, "group 1 vs 7 Beta Fighter"),
                 "The design is from turn 0, 2 turns ago.");
    assert_holds(odds_of(game, "group 1 vs 7 Beta Fihgter"), "did you mean Fighter?");
    assert_holds(odds_of(game, "group 1 vs at 2 Gamma"), "no such ships were there in turn 0");
    assert_holds(odds_of(game, "group 1 vs at 3"), "you do not see planet 3");
    master_remove(game, BETA);
    assert_holds(odds_of(game, "group 1 vs planet 2"), "know of nobody who lives there");
    assert_holds(odds_of(game, "group 1 vs at 2"),
                 "Beta had ships there in turn 0, but has left the game");
    assert_holds(odds_of(game, "group 1 vs at 2 Beta Fighter"), "but has left the game");
    assert_holds(odds_of(game, "group 1 vs at 2 Gamma"), "no such ships were there in turn 0");
}

static void test_strikes(void)
{
    g_autoptr(Game) game = scouted_world();

    world_fly(game, ALPHA, numbered(game, ALPHA, 1), 2, 0.5);
    assert_holds(forecast_of(game), "- #2: Your 1 ship meets 3 of Beta.\n"
                                    "  From memory: you last saw this in turn 0.\n"
                                    "  Win 100%, draw 0%, loss 0%.\n"
                                    "  On average you lose 0.0 ships, and they 3.0.\n"
                                    "  Your bombs kill about 21 of the 1000 people of Beta.\n");
    game->races[ALPHA].peace[BETA] = TRUE;
    assert_holds(forecast_of(game), "- #2: Your 1 ship arrives with bombing power 20.81.\n"
                                    "  In turn 0 Beta had it, with whom you are at peace.\n");
}

static void test_warnings(void)
{
    g_autoptr(Game) game = scouted_world();

    assert_holds(forecast_of(game), "Warnings\n\nNone.\n");
    launched(game, with_cargo(world_group(game, ALPHA, "Freighter", 1, 1), COL, 1), 2);
    assert_holds(forecast_of(game),
                 "- Ships are bound for #2, where Beta had 3 armed ships in turn 0.\n"
                 "- Colonists are bound for #2, where Beta lived in turn 0.\n");
    with_cargo(numbered(game, ALPHA, 2), MAT, 1);
    game->races[ALPHA].peace[BETA] = TRUE;
    assert_holds(forecast_of(game), "Warnings\n\nNone.\n");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    ADD_TEST("memory", as_last_seen);
    ADD_TEST("memory", what_is_in_sight_is_not_listed);
    ADD_TEST("memory", the_text_has_it_only_on_request);
    ADD_TEST("memory", survivors_of_a_battle);
    ADD_TEST("memory", a_planet_that_is_wiped_out);
    ADD_TEST("memory", levels_and_a_name_that_is_used_again);
    ADD_TEST("memory", the_oldest_types_are_forgotten);
    ADD_TEST("memory", renamed_and_dead_races);
    ADD_TEST("memory", a_team_mates_sight);
    ADD_TEST("memory", stored_and_loaded);
    ADD_TEST("memory", damage_is_noticed);
    ADD_TEST("memory", odds);
    ADD_TEST("memory", strikes);
    ADD_TEST("memory", warnings);
    return g_test_run();
}
