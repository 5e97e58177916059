/* What a bot does in positions made for the purpose. It plays Alpha. */
#include "../support/bazaar.h"
#include "../support/bot_play.h"
#include "../support/random_game.h"
#include "galaxy/base/embedded.h"
#include "galaxy/base/error.h"
#include "galaxy/engine/bot.h"
#include "galaxy/engine/turn.h"

static void test_scouts_what_is_in_range(void)
{
    g_autoptr(Game) game = world_new("standard");

    world_group(game, ALPHA, "Drone", 9, 1);
    world_group(game, ALPHA, "Drone", 1, 4);
    obey_bot(game, ALPHA, "builder");
    for (int planet = 2; planet <= 5; planet++)
        g_assert_cmpint(bound_for(game, "Drone", planet), ==, planet != 3);
}

static void test_settles_and_builds_industry(const void *character)
{
    g_autoptr(Game) game = world_new("standard");
    gboolean routed = FALSE;

    for (int turn = 0; turn < 16; turn++) {
        let_bot_play(game, character, 1);
        routed |= game_planet(game, 1)->route[COL] != NO_PLANET;
    }
    g_assert_true(routed);
    for (int planet = 4; planet <= 5; planet++) {
        g_assert_cmpint(game_planet(game, planet)->owner, ==, ALPHA);
        g_assert_cmpfloat(game_planet(game, planet)->industry, >, 0);
    }
}

static void test_two_bots_never_land_on_one_planet(void)
{
    for (int turn = 0; turn < 3; turn++) {
        g_autoptr(Game) game = world_new("standard");

        game->turn = turn;
        for (int race = ALPHA; race <= BETA; race++) {
            Group *group = world_group(game, race, "Freighter", 1, 4);

            group->cargo = COL;
            group->load = 1;
        }
        g_autofree char *alphas = order_of_bot(game, ALPHA, "builder");
        g_autofree char *betas = order_of_bot(game, BETA, "builder");

        g_assert_cmpint((strstr(alphas, "U 1\n") != NULL) + (strstr(betas, "U 1\n") != NULL), ==,
                        1);
    }
}

/* Alpha has 30 cruisers, and sees Beta's planet with one ship of this design at it. Beta has just
 * bombed Alpha, so the war goes on. */
static Game *facing(double weapons, double shields)
{
    Game *game = world_new("standard");
    Bombing *bombing = game_add_bombing(game, 1);

    bombing->attacker = BETA;
    g_array_append_val(bombing->witnesses, (int){ALPHA});
    world_group(game, ALPHA, "Cruiser", 30, 1);
    world_group(game, ALPHA, "Drone", 1, 2);
    world_type(game, BETA, "Fort", 0, 1, weapons, shields, 0);
    world_group(game, BETA, "Fort", 1, 2);
    game_planet(game, 2)->product = (Product){PRODUCT_SHIP, 0};
    return game;
}

static void test_attacks_only_with_good_odds(const void *character)
{
    g_autoptr(Game) weak = facing(10, 10);
    /* It has a fifth of the cruisers' arms, but a defence of 80 against their attack of 15. */
    g_autoptr(Game) strong = facing(30, 145);

    obey_bot(weak, ALPHA, character);
    obey_bot(strong, ALPHA, character);
    g_assert_cmpint(bound_for(weak, "Cruiser", 2), ==, 30);
    g_assert_cmpint(bound_for(strong, "Cruiser", 2), ==, 0);
}

static void test_numbers_do_not_blind_it_to_shields(void)
{
    g_autoptr(Game) game = facing(30, 145);

    own_group(game, 1)->ships = 3000;
    game_planet(game, 2)->size = game_planet(game, 2)->population = 30000;
    obey_bot(game, ALPHA, "raider");
    g_assert_cmpint(bound_for(game, "Cruiser", 2), ==, 0);
}

static void test_bombs_and_resettles(void)
{
    g_autoptr(Game) game = world_new("standard");

    game->rules->victory_share = 1;
    world_group(game, ALPHA, "Battle_Station", 10, 1);
    world_group(game, ALPHA, "Drone", 1, 2);
    let_bot_play(game, "raider", 25);
    g_assert_cmpint(game_planet(game, 2)->owner, ==, ALPHA);
}

static void test_meets_a_raid(void)
{
    g_autoptr(Game) game = world_new("standard");
    Planet *colony = game_planet(game, 4);

    planet_receive(colony, ALPHA, COL, 10);
    planet_settle(game->rules, colony);
    world_group(game, ALPHA, "Cruiser", 10, 1);
    world_fly(game, BETA, world_group(game, BETA, "Cruiser", 2, 2), 4, 18);
    obey_bot(game, ALPHA, "builder");
    g_assert_cmpint(bound_for(game, "Cruiser", 4), >, 2);
}

static void test_upgrades_old_ships(void)
{
    g_autoptr(Game) game = world_new("standard");

    world_group(game, ALPHA, "Cruiser", 2, 1);
    game->races[ALPHA].tech[WEAPONS] = game->races[ALPHA].tech[SHIELDS] = 2;
    obey_bot(game, ALPHA, "builder");
    g_assert_cmpint(own_group(game, 1)->state, ==, UPGRADE);
    g_assert_cmpfloat(own_group(game, 1)->tech[WEAPONS], ==, 2);
}

static void test_answers_bombs_with_war(const void *character)
{
    g_autoptr(Game) game = world_new("standard");

    game->races[ALPHA].peace[BETA] = TRUE;
    world_group(game, BETA, "Fighter", 1, 1);
    turn_run(game, NULL);
    let_bot_play(game, character, 2);
    g_assert_false(game->races[ALPHA].peace[BETA]);
}

static void test_leaves_when_all_is_lost(void)
{
    g_autoptr(Game) hopeless = world_new("standard"), hopeful = world_new("standard");
    Group *ark = world_group(hopeful, ALPHA, "Freighter", 1, 1);

    ark->cargo = COL;
    ark->load = 1;
    world_fly(hopeful, ALPHA, ark, 4, 10);
    world_group(hopeless, ALPHA, "Drone", 1, 4);
    planet_wipe(game_planet(hopeless, 1));
    planet_wipe(game_planet(hopeful, 1));
    let_bot_play(hopeless, "builder", 1);
    let_bot_play(hopeful, "builder", 3);
    g_assert_true(hopeless->races[ALPHA].dead);
    g_assert_cmpint(game_planet(hopeful, 4)->owner, ==, ALPHA);
}

/* Alpha has 40 colonists to spare, and a colony that has room. */
static char *order_at_prices(double multiple)
{
    g_autoptr(Game) game = world_under(STILL_MARKET);

    game_planet(game, 1)->stock[COL] = 40;
    planet_receive(game_planet(game, 4), ALPHA, COL, 1);
    planet_settle(game->rules, game_planet(game, 4));
    world_group(game, ALPHA, "Freighter", 10, 5);
    endow(game, ALPHA, 100000, 10);
    game_market(game)->buy[COL] *= multiple;
    game_market(game)->sell[COL] *= multiple;
    return order_of_bot(game, ALPHA, "builder");
}

static void test_buys_cheap_and_sells_dear(void)
{
    g_autofree char *cheap = order_at_prices(0.3), *dear = order_at_prices(3);

    g_assert_nonnull(strstr(cheap, "I #4 COL"));
    g_assert_null(strstr(cheap, "E #1 COL"));
    g_assert_nonnull(strstr(dear, "E #1 COL"));
    g_assert_null(strstr(dear, "I #4 COL"));
}

/* The navy costs 4300 a turn, and the people pay 500. */
static void test_pays_for_its_navy(const void *character)
{
    g_autoptr(Game) game =
        world_under(STILL_MARKET "[upkeep]\nupkeep = true\nmass_cost = 1\ntax = 0.5\n");

    world_group(game, ALPHA, "Space_Gun", 4300, 1);
    for (int turn = 0; turn < 6; turn++) {
        let_bot_play(game, character, 1);
        g_assert_cmpfloat(account_of(game, ALPHA)->doubloons, >=, 0);
    }
}

/* Random orders leave designs, fleets, routes and cargo that no bot would. */
static void test_takes_over_any_position(void)
{
    g_auto(GStrv) names = character_names();

    for (int seed = 0; seed < random_game_count(60); seed++) {
        g_autoptr(Game) game = random_game(seed);

        for (int turn = 0; turn < 3 && !game->ended; turn++) {
            for (int race = 0; race < game->race_count; race++)
                if (!game->races[race].dead)
                    obey_bot(game, race, names[(seed + race) % g_strv_length(names)]);
            turn_run(game, NULL);
        }
    }
}

static void test_a_bad_character_is_refused(void)
{
    static const char *const cases[][3] = {
        {"[vote]", "[votes]", "mine: a bot has no switch [votes]"},
        {"sentry =", "guard =", "mine: [product] has no outcome 'guard', only capital, *"},
        {"160 idle", "160 idel", "mine: [product] capital: *did you mean idle?"},
        {"guns = ", "# ", "mine: [warship Monitor] needs guns, a number from 1 to 1000"},
        {"odds = ", "odds = 1", "mine: [posture *] needs odds, a number from 0 to 1"},
        {"Monitor", "Research", "mine: [warship Research] needs a ship type's name *"},
    };

    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(GString) text = g_string_new(embedded_text("rules/bots/builder.conf"));
        g_autoptr(GError) error = NULL;

        g_assert_cmpuint(g_string_replace(text, cases[i][0], cases[i][1], 1), ==, 1);
        g_assert_null(character_parse(text->str, "mine", &error));
        g_assert_error(error, GALAXY_ERROR, EX_CONFIG);
        if (!g_pattern_match_simple(cases[i][2], error->message))
            g_assert_cmpstr(error->message, ==, cases[i][2]);
    }
}

int main(int argc, char **argv)
{
    g_auto(GStrv) characters = character_names();

    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/bot/scouts-what-is-in-range", test_scouts_what_is_in_range);
    add_for_each_character(characters, "settles", test_settles_and_builds_industry);
    g_test_add_func("/bot/two-never-land-on-one-planet", test_two_bots_never_land_on_one_planet);
    add_for_each_character(characters, "attacks", test_attacks_only_with_good_odds);
    g_test_add_func("/bot/numbers-and-shields", test_numbers_do_not_blind_it_to_shields);
    g_test_add_func("/bot/bombs-and-resettles", test_bombs_and_resettles);
    g_test_add_func("/bot/meets-a-raid", test_meets_a_raid);
    g_test_add_func("/bot/upgrades-old-ships", test_upgrades_old_ships);
    add_for_each_character(characters, "answers-bombs", test_answers_bombs_with_war);
    g_test_add_func("/bot/leaves-when-all-is-lost", test_leaves_when_all_is_lost);
    g_test_add_func("/bot/buys-cheap-and-sells-dear", test_buys_cheap_and_sells_dear);
    add_for_each_character(characters, "pays-for-its-navy", test_pays_for_its_navy);
    g_test_add_func("/bot/takes-over-any-position", test_takes_over_any_position);
    g_test_add_func("/bot/bad-character", test_a_bad_character_is_refused);
    return g_test_run();
}
