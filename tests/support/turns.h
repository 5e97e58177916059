/* Shorthand for the tests of the turn. */
#pragma once

#include "galaxy/engine/turn.h"
#include "world.h"

#define ADD_TEST(topic, name) g_test_add_func("/" topic "/" #name, test_##name)

static inline void run_turns(Game *game, int turns)
{
    while (turns-- > 0)
        turn_run(game, NULL);
}

static inline Group *numbered(const Game *game, int race, int number)
{
    Group *group = race_find_group(&game->races[race], number);

    g_assert_nonnull(group);
    return group;
}

static inline guint group_count(const Game *game, int race)
{
    return game->races[race].groups->len;
}

static inline Group *with_cargo(Group *group, Cargo cargo, double load)
{
    group->cargo = cargo;
    group->load = load;
    return group;
}

/* Puts the group in its race's first fleet. */
static inline Group *in_fleet(Game *game, int race, Group *group)
{
    const Name name = "Convoy";

    if (game->races[race].fleets->len == 0)
        g_array_append_vals(game->races[race].fleets, name, 1);
    group->fleet = 0;
    return group;
}

static inline Group *launched(const Game *game, Group *group, int to)
{
    group->state = LAUNCHED;
    group->from = group->planet;
    group->planet = to;
    group->distance = planets_distance(game, group->from, to);
    return group;
}

/* Alpha and Gamma are a team, at peace with each other; Beta is another. */
static inline Game *team_world(void)
{
    static const Name teams[] = {"Red", "Blue"};
    Game *game = world_new("team");

    g_array_append_vals(game->teams, teams, 2);
    game->races[ALPHA].team = game->races[GAMMA].team = 0;
    game->races[BETA].team = 1;
    game->races[ALPHA].peace[GAMMA] = game->races[GAMMA].peace[ALPHA] = TRUE;
    return game;
}

#define assert_group(game, race, number, its_ships, its_state, its_planet)                         \
    do {                                                                                           \
        g_assert_cmpint(numbered(game, race, number)->ships, ==, its_ships);                       \
        g_assert_cmpint(numbered(game, race, number)->state, ==, its_state);                       \
        g_assert_cmpint(numbered(game, race, number)->planet, ==, its_planet);                     \
    } while (0)
