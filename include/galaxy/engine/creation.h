/* Turn 0: a new galaxy. */
#pragma once

#include "galaxy/engine/game.h"

typedef struct {
    Name name;
    Name team; /* empty unless the rules have teams */
} Founder;

typedef struct {
    const char *name, *seed;
    Rules *rules;
    Revision revision; /* for a replay; 0 is the latest */
    double size; /* 0 leaves the side to the rules. Any side grows if the planets do not fit */
    const Founder *founders;
    int races;
} GalaxyPlan;

/* The most races that a galaxy of this size can hold; 0 with an error (EX_DATAERR) if the size is
 * impossible, or they are fewer than `wanted`. */
int galaxy_seats(const Rules *rules, double size, int wanted, GError **error);

/* The same plan always gives the same galaxy. Fails (EX_DATAERR) for what would pass a game's
 * bounds. */
Game *galaxy_new(const GalaxyPlan *plan, GError **error);

/* Where every layout begins: the plan's game and races, with empty planets at the origin. */
Game *galaxy_empty(const GalaxyPlan *plan, double side, int planets);
