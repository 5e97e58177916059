/* What a bot settles, carries and builds. It plays Alpha. */
#include "../support/bot_play.h"
#include "../support/match.h"
#include "galaxy/engine/memory.h"
#include "galaxy/engine/turn.h"

enum { DRAWS = 40 };

static Planet *colonise(Game *game, int number, double people, double industry)
{
    Planet *planet = game_planet(game, number);

    planet_receive(planet, ALPHA, COL, 0);
    planet->population = people;
    planet->industry = industry;
    return planet;
}

static void test_claims_planets_before_it_has_seen_them(const void *character)
{
    g_autoptr(Game) game = world_new("standard");

    world_type(game, ALPHA, "Skiff", 3, 0, 0, 0, 1);
    world_group(game, ALPHA, "Skiff", 5, 1);
    game_planet(game, 1)->stock[COL] = 5;
    obey_bot(game, ALPHA, character);
    g_assert_cmpint(bound_for(game, "Skiff", 4), ==, 1);
    g_assert_cmpint(bound_for(game, "Skiff", 5), ==, 1);
}

static void test_settles_by_memory(void)
{
    g_autoptr(Game) game = world_new("standard");

    game->turn = 30;
    game_planet(game, 4)->size = 0;
    world_group(game, ALPHA, "Drone", 1, 4);
    world_group(game, ALPHA, "Drone", 1, 5);
    game_remember(game, ALPHA);
    g_array_set_size(game->races[ALPHA].groups, 0);
    world_group(game, ALPHA, "Freighter", 1, 1);
    game_planet(game, 1)->stock[COL] = 15;
    turn_run(game, NULL);
    let_bot_play(game, "builder", 1);
    g_assert_cmpint(bound_for(game, "Freighter", 5), ==, 1);
}

/* The colony makes 20 a turn, and colonists wait at home for want of settlers. */
static void test_a_tiny_colony_starts_no_ship_that_it_cannot_finish(const void *character)
{
    for (int turn = 0; turn < DRAWS; turn++) {
        g_autoptr(Game) game = world_new("standard");
        const Planet *colony = colonise(game, 4, 20, 20);

        game->turn = turn;
        game_planet(game, 1)->stock[COL] = 50;
        world_group(game, BETA, "Cruiser", 5, 5);
        world_group(game, ALPHA, "Drone", 1, 5);
        obey_bot(game, ALPHA, character);
        if (colony->product.kind == PRODUCT_SHIP)
            g_assert_cmpfloat(type_mass(race_type(&game->races[ALPHA], colony->product.index)), <,
                              2);
    }
}

/* With resources of 0.1 a ship costs twice the usual. */
static void test_poor_ore_means_research(const void *character)
{
    for (int turn = 0; turn < DRAWS; turn++) {
        g_autoptr(Game) game = world_new("standard");
        Planet *colony = colonise(game, 4, 500, 500);

        game->turn = turn;
        colony->resources = 0.1;
        obey_bot(game, ALPHA, character);
        g_assert_cmpint(colony->product.kind, ==, PRODUCT_TECH);
    }
}

static void test_carries_capital(void)
{
    g_autoptr(Game) game = world_new("standard");

    colonise(game, 4, 500, 0);
    game_planet(game, 1)->stock[CAP] = 30;
    world_group(game, ALPHA, "Freighter", 2, 1);
    obey_bot(game, ALPHA, "builder");
    g_assert_cmpint(bound_for(game, "Freighter", 4), ==, 2);
    g_assert_cmpfloat(game_planet(game, 1)->stock[CAP], ==, 0);
}

static void test_a_character_needs_only_the_first_switches(void)
{
    g_autoptr(Character) character = character_parse(
        "[product]\nsettler = 1\n[research]\ndrive = 1\n"
        "[warship Boat]\ndrive = 1\nguns = 1\nweapons = 1\nshields = 1\n"
        "[posture wary]\nodds = 1\nmargin = 2\n[market none]\npays = 0\nasks = 0\nlot = 0\n"
        "[at_war]\nstay = 1\n[at_peace]\nstay = 1\n[vote]\nself = 1\n",
        "mine", NULL);
    g_autoptr(Game) game = world_new("standard");
    g_autoptr(Survey) survey = survey_new(game);
    g_autoptr(View) view = view_new(survey, ALPHA);
    g_autofree char *order = bot_order(view, character, NULL);

    g_assert_nonnull(strstr(order, "D Settler 5 0 0 0 3\nP #1 SHIP Settler\n"));
}

static void test_the_hard_level_outgrows_the_easy_one(const void *character)
{
    g_autoptr(Rules) rules = rules_builtin("standard");
    g_autofree char *hard = character_at_level(character, "hard");
    g_autofree char *easy = character_at_level(hard, "easy");
    const char *const players[] = {hard, easy, NULL};

    for (int seed = 1; seed <= 3; seed++) {
        g_autoptr(Match) match = match_new(rules, seed, players, 2);

        match_play(match, 25);
        g_assert_cmpfloat(match_share(match, match_player(seed, players, 0)), >, 0.5);
    }
}

int main(int argc, char **argv)
{
    g_auto(GStrv) characters = character_names();

    g_test_init(&argc, &argv, NULL);
    add_for_each_character(characters, "claims", test_claims_planets_before_it_has_seen_them);
    g_test_add_func("/bot/settles-by-memory", test_settles_by_memory);
    add_for_each_character(characters, "tiny-colony",
                           test_a_tiny_colony_starts_no_ship_that_it_cannot_finish);
    add_for_each_character(characters, "poor-ore", test_poor_ore_means_research);
    g_test_add_func("/bot/carries-capital", test_carries_capital);
    g_test_add_func("/bot/plain-character", test_a_character_needs_only_the_first_switches);
    add_for_each_character(characters, "levels", test_the_hard_level_outgrows_the_easy_one);
    return g_test_run();
}
