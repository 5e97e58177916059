/* The formulas for a ship, merging, and the streams of chance. */
#include "../support/turns.h"
#include "galaxy/engine/random.h"
#include "galaxy/engine/sight.h"

static void test_ship_formulas(void)
{
    g_autoptr(Rules) rules = rules_builtin("standard");
    const ShipType type = {.guns = 3, .part = {60, 8, 44, 100}};
    const Group group = {.ships = 5, .tech = {1.5, 2, 3, 2.5}, .cargo = MAT, .load = 50};

    assert_near(type_block_mass(&type, WEAPONS), 16);
    assert_near(type_mass(&type), 220);
    assert_near(group_capacity(rules, &type, &group), 1500);
    assert_near(group_full_mass(&type, &group), 240);
    assert_near(group_speed(rules, &type, &group), 7.5);
    assert_near(group_attack(rules, &type, &group), 16);
    assert_near(group_defence(rules, &type, &group), 66);
    assert_near(group_bombing_power(rules, &type, &group), 1.4 * 16 * 3 * 5);
}

static void test_chance_to_destroy(void)
{
    static const struct {
        double attack, defence, chance;
    } cases[] = {{8, 8, 0.5}, {16, 8, 0.75}, {4, 8, 0.25}, {32, 8, 1}, {99, 8, 1},
                 {2, 8, 0},   {1, 8, 0},     {0.01, 0, 1}, {0, 0, 0}};
    g_autoptr(Rules) rules = rules_builtin("standard");

    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++)
        assert_near(chance_to_destroy(rules, cases[i].attack, cases[i].defence), cases[i].chance);
}

static void test_each_part_is_none_or_within_bounds(void)
{
    static const struct {
        double part;
        gboolean legal;
    } cases[] = {{0, TRUE}, {0.99, FALSE}, {1, TRUE}, {1000000, TRUE}, {1000000.01, FALSE}};

    for (Tech block = 0; block < TECHS; block++) {
        for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
            ShipType type = {.part = {1, 1, 1, 1}};

            type.part[block] = cases[i].part;
            type.guns = type.part[WEAPONS] > 0;
            g_assert_cmpint(type_check(&type, NULL), ==, cases[i].legal);
        }
    }
    g_assert_true(type_check(&(ShipType){.guns = 1000000, .part = {0, 1}}, NULL));
    g_assert_false(type_check(&(ShipType){.guns = 1000001, .part = {0, 1}}, NULL));
}

static void test_designs_differ_in_any_number(void)
{
    const ShipType type = {"One", .guns = 2, .part = {3, 4, 5, 6}};

    g_assert_true(type_same_design(&type, &(ShipType){"Two", 7, 2, {3, 4, 5, 6}}));
    g_assert_false(type_same_design(&type, &(ShipType){"One", 0, 3, {3, 4, 5, 6}}));
    for (Tech block = 0; block < TECHS; block++) {
        ShipType other = type;

        other.part[block] += 0.01;
        g_assert_false(type_same_design(&type, &other));
    }
}

/* A laden group in flight, with an equal one for the caller to change. */
static Group *twin_flights(Game *game, double load)
{
    Group *group = with_cargo(world_group(game, ALPHA, "Megafreighter", 2, 1), MAT, load);

    world_fly(game, ALPHA, group, 2, 12);
    return race_add_group(&game->races[ALPHA], group);
}

static guint merged_count(Game *game)
{
    race_merge(&game->races[ALPHA]);
    return group_count(game, ALPHA);
}

static void test_any_difference_keeps_groups_apart(void)
{
    enum { DIFFERENCES = 13 };

    for (int difference = 0; difference <= DIFFERENCES; difference++) {
        g_autoptr(Game) game = world_new("standard");
        Group *twin = twin_flights(game, 7);
        double *numbers[] = {&twin->tech[DRIVE], &twin->tech[WEAPONS], &twin->tech[SHIELDS],
                             &twin->tech[CARGO], &twin->load,          &twin->distance,
                             &twin->speed};

        if (difference < 7)
            *numbers[difference] += 1e-8;
        twin->from += 2 * (difference == 7);
        twin->planet += difference == 8;
        twin->cargo = difference == 9 ? CAP : MAT;
        twin->state = difference == 10 ? LAUNCHED : IN_SPACE;
        if (difference == 11)
            twin->type = world_type(game, ALPHA, "Double", 80, 2, 2, 30, 100);
        if (difference == 12)
            in_fleet(game, ALPHA, twin);
        g_assert_cmpuint(merged_count(game), ==, difference < DIFFERENCES ? 2 : 1);
    }
}

/* The loads sweep more than a cell of the merge's grid. */
static void test_a_merge_has_slack(void)
{
    for (int step = 0; step < 300; step++) {
        g_autoptr(Game) game = world_new("standard");
        Group *twin = twin_flights(game, 7 + step * 1e-9);
        double nudge = step % 2 ? 9e-10 : -9e-10;

        twin->load += nudge;
        twin->distance += nudge;
        twin->speed += nudge;
        g_assert_cmpuint(merged_count(game), ==, 1);
        assert_group(game, ALPHA, 1, 4, IN_SPACE, 2);
    }
}

static void test_streams_depend_on_all_four_keys(void)
{
    Random streams[] = {
        random_stream("seed", 1, "battle", 2), random_stream("Seed", 1, "battle", 2),
        random_stream("seed", 2, "battle", 2), random_stream("seed", 1, "bombing", 2),
        random_stream("seed", 1, "battle", 1), random_stream("seed", 2, "battle", 1),
    };
    Random again = random_stream("seed", 1, "battle", 2);

    g_assert_cmpmem(&again, sizeof again, &streams[0], sizeof again);
    for (gsize i = 0; i < G_N_ELEMENTS(streams); i++)
        for (gsize other = 0; other < i; other++)
            g_assert_cmpuint(streams[i].state[0], !=, streams[other].state[0]);
}

/* Alpha sees its own planet 1, and planet 4 once it has a ship there. */
static void test_planet_words(void)
{
    g_autoptr(Game) game = world_new("standard");

    name_copy(game_planet(game, 4)->name, "Far_Away");
    g_assert_cmpint(sight_find_planet(game, ALPHA, "Far,Away"), ==, NO_PLANET);
    world_group(game, ALPHA, "Drone", 1, 4);
    g_assert_cmpint(sight_find_planet(game, ALPHA, "Far,Away"), ==, 4);
    g_assert_cmpint(sight_find_planet(game, ALPHA, "#5"), ==, 5);
    g_assert_cmpint(sight_find_planet(game, ALPHA, "05"), ==, 5);
    for (const char *const *word = (const char *[]){"#Far_Away", "#", "0", "6", "5.0", "+5", NULL};
         *word; word++)
        g_assert_cmpint(sight_find_planet(game, ALPHA, *word), ==, NO_PLANET);
}

static void test_hypercast(void)
{
    g_autoptr(Game) game = world_new("standard");

    world_group(game, ALPHA, "Drone", 1, 2);
    world_fly(game, GAMMA, world_group(game, GAMMA, "Drone", 1, 3), 2, 10);
    g_assert_true(hypercast_reaches(game, ALPHA, 2));
    g_assert_true(hypercast_reaches(game, BETA, 2));
    g_assert_false(hypercast_reaches(game, GAMMA, 2));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    ADD_TEST("game", ship_formulas);
    ADD_TEST("game", chance_to_destroy);
    ADD_TEST("game", each_part_is_none_or_within_bounds);
    ADD_TEST("game", designs_differ_in_any_number);
    ADD_TEST("game", any_difference_keeps_groups_apart);
    ADD_TEST("game", a_merge_has_slack);
    ADD_TEST("game", streams_depend_on_all_four_keys);
    ADD_TEST("game", planet_words);
    ADD_TEST("game", hypercast);
    return g_test_run();
}
