/* How a bot arms, guards and attacks. It plays Alpha, mostly as a caretaker, which keeps the
 * stances as they are. */
#include "../support/bot_play.h"
#include "../support/ordering.h"
#include "galaxy/engine/memory.h"
#include "galaxy/engine/turn.h"

enum { DRAWS = 60 };

static void take_care(Game *game, const char *name)
{
    g_autoptr(Character) character = character_builtin(name, NULL);
    g_autoptr(Survey) survey = survey_new(game);
    g_autoptr(View) view = view_new(survey, ALPHA);
    g_autofree char *order = bot_caretaker(view, character);
    OrderContext context = default_context();
    g_autoptr(OrderResult) result = order_run(game, ALPHA, order, &context);

    g_assert_cmpint(result->errors, ==, 0);
}

static void run_turns(Game *game, const char *character, int turns)
{
    game->rules->victory_share = 1;
    for (int turn = 0; turn < turns; turn++) {
        game_remember(game, ALPHA);
        take_care(game, character);
        game->races[BETA].silence = game->races[GAMMA].silence = 0;
        turn_run(game, NULL);
    }
}

static void give(Game *game, int race, Planet *planet)
{
    planet_receive(planet, race, COL, 0);
    planet->population = planet->industry = planet->size;
    planet->product = (Product){PRODUCT_TECH, DRIVE};
    game_count_votes(game);
}

static void make_peace(Game *game)
{
    game->races[ALPHA].peace[BETA] = game->races[BETA].peace[ALPHA] = TRUE;
}

/* Alpha has three times Beta's people, and no ships. Each of Beta's planets has a guard. */
static void test_presses_an_advantage(const void *character)
{
    g_autoptr(Game) game = world_new("standard");

    give(game, ALPHA, world_planet(game, 15, 15, 5000, 10));
    give(game, BETA, world_planet(game, 45, 25, 500, 10));
    give(game, BETA, world_planet(game, 70, 10, 500, 10));
    world_type(game, BETA, "Fort", 0, 3, 10, 20, 0);
    FOR_EACH_PLANET (const Planet, planet, game)
        if (planet->owner == BETA)
            world_group(game, BETA, "Fort", 2, planet->number);
    run_turns(game, character, 30);
    g_assert_true(game->races[BETA].dead);
    g_assert_cmpint(game_planet(game, 2)->owner, ==, ALPHA);
}

/* Six cruisers lose to eight, and eighteen beat them. */
static void test_strikes_from_several_planets_at_once(void)
{
    for (int bases = 1; bases <= 3; bases += 2) {
        g_autoptr(Game) game = world_new("standard");

        game->races[ALPHA].tech[DRIVE] = 6;
        give(game, ALPHA, game_planet(game, 4));
        give(game, ALPHA, world_planet(game, 20, 190, 500, 2));
        for (int base = 0; base < bases; base++)
            world_group(game, ALPHA, "Cruiser", 6, (const int[]){1, 4, 6}[base]);
        world_group(game, ALPHA, "Drone", 1, 2);
        world_group(game, BETA, "Cruiser", 8, 2);
        game_planet(game, 2)->population = game_planet(game, 2)->industry = 300;
        take_care(game, "builder");
        g_assert_cmpint(bound_for(game, "Cruiser", 2) > 8, ==, bases == 3);
    }
}

static void test_attacks_by_memory(void)
{
    g_autoptr(Game) game = world_new("standard");

    world_group(game, ALPHA, "Drone", 1, 2);
    game_remember(game, ALPHA);
    g_array_set_size(game->races[ALPHA].groups, 0);
    turn_run(game, NULL);
    world_group(game, ALPHA, "Cruiser", 30, 1);
    run_turns(game, "builder", 1);
    g_assert_cmpint(bound_for(game, "Cruiser", 2), ==, 30);
}

/* It can wipe one of two planets. Gamma's is the smaller, but Gamma is about to win. */
static void test_concentrates_on_a_leader(void)
{
    g_autoptr(Game) game = world_new("standard");
    Bombing *bombing = game_add_bombing(game, 1);

    bombing->attacker = BETA;
    g_array_append_val(bombing->witnesses, (int){ALPHA});
    game->races[ALPHA].tech[DRIVE] = 6;
    game_planet(game, 3)->size = game_planet(game, 3)->population = 2500;
    give(game, GAMMA, world_planet(game, 10, 40, 900, 2));
    world_group(game, ALPHA, "Drone", 1, 2);
    world_group(game, ALPHA, "Drone", 1, 6);
    world_group(game, ALPHA, "Cruiser", 45, 1);
    obey_bot(game, ALPHA, "builder");
    g_assert_cmpint(bound_for(game, "Cruiser", 6), ==, 45);
}

static double best_sentry_attack(const Game *game)
{
    const Race *race = &game->races[ALPHA];
    double attack = 0;

    FOR_EACH_IN (const Group, group, race->groups)
        if (race_type(race, group->type)->part[DRIVE] == 0)
            attack = fmax(attack, group_attack(game->rules, race_type(race, group->type), group));
    return attack;
}

static void test_renews_old_sentries(const void *character)
{
    g_autoptr(Game) game = world_new("standard");

    world_type(game, ALPHA, "Sentry", 0, 2, 2, 3, 0);
    world_group(game, ALPHA, "Sentry", 10, 1);
    game->races[ALPHA].tech[WEAPONS] = game->races[ALPHA].tech[SHIELDS] = 4;
    run_turns(game, character, 1);
    g_assert_cmpfloat(best_sentry_attack(game), >=, 8);
}

static void test_leaves_no_planet_to_a_cheap_bomber(const void *character)
{
    g_autoptr(Game) game = world_new("standard");

    make_peace(game);
    give(game, ALPHA, game_planet(game, 4));
    run_turns(game, character, 20);
    game->races[BETA].peace[ALPHA] = FALSE;
    world_group(game, BETA, "Fighter", 1, 1);
    world_group(game, BETA, "Fighter", 1, 4);
    turn_run(game, NULL);
    g_assert_cmpuint(game->bombings->len, ==, 0);
}

static void test_guards_a_planet_where_a_friend_has_parked(const void *character)
{
    g_autoptr(Game) game = world_new("standard");

    make_peace(game);
    give(game, ALPHA, game_planet(game, 4));
    world_group(game, BETA, "Cruiser", 3, 4);
    world_group(game, ALPHA, "Cruiser", 10, 1);
    run_turns(game, character, 5);
    game->races[BETA].peace[ALPHA] = FALSE;
    turn_run(game, NULL);
    g_assert_cmpuint(game->races[BETA].groups->len, ==, 0);
    g_assert_cmpuint(game->bombings->len, ==, 0);
}

/* What the home world builds in a number of draws, with Beta's ships in sight at planet 5. */
typedef struct {
    int warships, drones;
    int most_guns;
    double most_attack;
} Output;

static Output output_of(const Game *position)
{
    Output output = {0};

    for (int turn = 0; turn < DRAWS; turn++) {
        g_autoptr(Game) game = game_copy(position);

        game->turn = turn;
        take_care(game, "builder");
        Product product = game_planet(game, 1)->product;

        if (product.kind != PRODUCT_SHIP)
            continue;
        const ShipType *type = race_type(&game->races[ALPHA], product.index);

        output.warships += type->guns > 0 && type->part[DRIVE] > 0;
        output.drones += type_mass(type) == 1;
        output.most_guns = MAX(output.most_guns, type->guns);
        output.most_attack = fmax(output.most_attack, type->part[WEAPONS]);
    }
    return output;
}

/* Nothing is left to settle or to scout. */
static Game *settled(void)
{
    Game *game = world_new("standard");

    make_peace(game);
    game_planet(game, 4)->size = game_planet(game, 5)->size = 0;
    for (int planet = 2; planet <= 5; planet++)
        world_group(game, ALPHA, "Drone", 1, planet);
    world_group(game, ALPHA, "Freighter", 5, 1);
    return game;
}

static void test_arms_against_a_friend_within_reach(void)
{
    g_autoptr(Game) near = settled(), far = settled();

    /* Planet 5 is 20 light years from home, and a cruiser flies 6.67 for each level. */
    near->races[BETA].tech[DRIVE] = 4;
    world_group(near, BETA, "Cruiser", 20, 5);
    world_group(far, BETA, "Cruiser", 20, 5);
    g_assert_cmpint(output_of(near).warships, >, output_of(far).warships);
}

static void test_designs_against_what_it_sees(void)
{
    g_autoptr(Game) shielded = settled(), swarming = settled();

    /* Its defence is 80, which no attack of 20 or less can hurt. */
    world_type(shielded, BETA, "Fort", 0, 1, 30, 145, 0);
    world_group(shielded, BETA, "Fort", 5, 5);
    world_group(swarming, BETA, "Fighter", 20, 5);
    world_group(swarming, BETA, "Drone", 500, 5);
    g_assert_cmpfloat(output_of(shielded).most_attack, >, 20);
    g_assert_cmpint(output_of(shielded).most_guns, ==, 1);
    g_assert_cmpint(output_of(swarming).most_guns, >, 20);
}

/* A practice game allows a race 100 types. */
static void test_makes_do_with_many_types(void)
{
    g_autoptr(Game) game = settled();

    for (int guns = 1; guns <= 85; guns++) {
        g_autofree char *name = g_strdup_printf("Old-%d", guns);

        world_type(game, ALPHA, name, guns % 2, guns, 1, 0, 0);
        world_group(game, ALPHA, name, 1, 5);
    }
    guint types = game->races[ALPHA].types->len;

    game->turn = 50;
    run_turns(game, "raider", 20);
    g_assert_cmpfloat(best_sentry_attack(game), >, 1);
    for (guint type = types; type < game->races[ALPHA].types->len; type++)
        g_assert_cmpint(race_type(&game->races[ALPHA], (int)type)->guns, ==, 0);
}

static void test_covers_its_warships_with_drones(void)
{
    g_autoptr(Game) bare = settled(), covered = settled();

    world_group(bare, ALPHA, "Cruiser", 10, 1);
    world_group(covered, ALPHA, "Cruiser", 10, 1);
    world_group(covered, ALPHA, "Drone", 600, 1);
    g_assert_cmpint(output_of(bare).drones, >, DRAWS / 5);
    g_assert_cmpint(output_of(covered).drones, ==, 0);
}

int main(int argc, char **argv)
{
    g_auto(GStrv) characters = character_names();

    g_test_init(&argc, &argv, NULL);
    add_for_each_character(characters, "presses", test_presses_an_advantage);
    g_test_add_func("/bot/strikes-together", test_strikes_from_several_planets_at_once);
    g_test_add_func("/bot/attacks-by-memory", test_attacks_by_memory);
    g_test_add_func("/bot/concentrates", test_concentrates_on_a_leader);
    add_for_each_character(characters, "renews-sentries", test_renews_old_sentries);
    add_for_each_character(characters, "cheap-bomber", test_leaves_no_planet_to_a_cheap_bomber);
    add_for_each_character(characters, "guards", test_guards_a_planet_where_a_friend_has_parked);
    g_test_add_func("/bot/arms-against-a-friend", test_arms_against_a_friend_within_reach);
    g_test_add_func("/bot/designs", test_designs_against_what_it_sees);
    g_test_add_func("/bot/many-types", test_makes_do_with_many_types);
    g_test_add_func("/bot/drones", test_covers_its_warships_with_drones);
    return g_test_run();
}
