/* Builders that make a position in a few lines. */
#pragma once

#include "galaxy/engine/game.h"

enum { ALPHA, BETA, GAMMA };

/* A galaxy of side 200 under a built-in rule set. Alpha, Beta and Gamma own planets 1, 2 and 3, at
 * (10,10), (40,10) and (110,110): size, population and industry 1000, resources 10, researching
 * Drive. Planets 4 and 5, at (10,20) and (190,10), are empty: size 500, resources 2. */
Game *world_new(const char *name);

/* The same under the rule set in an INI text. */
Game *world_under(const char *text);

/* Adds an empty planet. This moves the others in memory. */
Planet *world_planet(Game *game, double x, double y, double size, double resources);

/* Returns the new type's place. */
int world_type(Game *game, int race, const char *name, double drive, int guns, double weapons,
               double shields, double cargo);

/* The place of the race's type of this name. One of the rulebook's examples (Drone, Fighter,
 * Gunship, Cruiser, Battleship, Battle_Station, Space_Gun, Freighter, Megafreighter) is added if
 * the race lacks it. */
int world_known_type(Game *game, int race, const char *name);

/* Adds a group in orbit, with the race's technology. This moves the race's others in memory. */
Group *world_group(Game *game, int race, const char *type, gint64 ships, int planet);

/* Puts a group in hyperspace, from where it is and at its own speed. */
void world_fly(Game *game, int race, Group *group, int to, double distance_left);

#define assert_near(value, expected) g_assert_cmpfloat_with_epsilon(value, expected, 1e-6)
