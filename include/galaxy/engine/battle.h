/* The fighting at one planet. A Combat does not change the game, so a simulator can repeat it. */
#pragma once

#include "galaxy/engine/orbit.h"
#include "galaxy/engine/random.h"

/* A battle that is ready to be fought, any number of times, by one thread at a time. */
typedef struct Combat Combat;

/* NULL if no ship has a chance against an enemy. It keeps nothing of the game or the orbit. */
Combat *combat_new(const Game *game, Orbit orbit);
void combat_free(Combat *combat);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Combat, combat_free)

/* Whether the group at this place in the orbit is In_Battle. */
gboolean combat_involves(const Combat *combat, int place);

/* Has each kill told: the two groups' places in the orbit, and how many ships the first has left.
 */
typedef void KillListener(int shooter, int target, gint64 shooters, void *data);
void combat_on_kill(Combat *combat, KillListener *listener, void *data);

/* Fights from the start, and sets `left` to the ships left at each place in the orbit.
 *
 * `protocol`, if given, gets its shots and `cut`.
 *
 * `work`, if given, is a budget from which the steps taken are deducted. A step is about one shot's
 * worth of time, and their number depends only on the battle and on `random`. If the budget runs
 * out, the fight stops short and the result is FALSE. */
gboolean combat_fight(Combat *combat, Random *random, gint64 *left, Battle *protocol, gint64 *work);

/* Fights and records a turn's battle at a planet, if there can be one, and takes the losses. FALSE
 * if it is so long that it is broken off undecided. */
gboolean orbit_fight(Game *game, int planet, Orbit orbit, const char *purpose);
