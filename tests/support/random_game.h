/* Games and orders drawn from a seed, for tests of properties. */
#pragma once

#include "galaxy/engine/game.h"
#include "galaxy/engine/random.h"

/* A name that random orders try on planets, and that nothing in a random game bears. */
#define UNUSED_NAME "Nowhere"

/* How many games a test should try: `quick`, or $GALAXY_SEEDS if that is set. $GALAXY_BRIEF
 * allows 20 at the most. */
int random_game_count(int quick);

/* A crowded galaxy of a few races with ships and stocks, played for some turns by random orders.
 * Some races have given their orders for the next turn. Successive seeds take in turn the built-in
 * rule sets, each house rule alone, and all together. */
Game *random_game(int seed);

/* The same before anybody has played, under any rules; NULL if they allow no galaxy. */
Game *random_opening(Rules *rules, Random *random);

/* Commands for a living race, a line each. Most can be carried out; the others are wrong in all
 * ways, and name things that the race cannot see. */
char *random_order(const Game *game, int race, Random *random, int commands);

/* Every living race gives a random order, standing orders and the turn are run, and all remember
 * its reports. */
void random_turn(Game *game, Random *random);

static inline int random_int(Random *random, int count)
{
    return (int)random_below(random, count);
}

static inline gboolean one_in(Random *random, int count)
{
    return random_below(random, count) == 0;
}

/* A legal design without a name. */
ShipType random_design(Random *random);
