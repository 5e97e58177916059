/* Turn 0: a new galaxy. */
#pragma once

#include "galaxy/engine/game.h"

typedef struct {
    Name name;
    Name team; /* empty unless the rules have teams */
} Founder;

/* The most races that a galaxy of this size can hold; 0 with an error (EX_DATAERR) if the size is
 * impossible, or they are fewer than `wanted`. */
int galaxy_seats(const Rules *rules, double size, int wanted, GError **error);

/* The same arguments always give the same galaxy. A `size` of 0 leaves the side to the rules, and
 * any side grows if the planets do not fit. Fails (EX_DATAERR) for what would pass a game's bounds.
 */
Game *galaxy_create(const char *name, Rules *rules, const char *seed, double size,
                    const Founder *founders, int count, GError **error);
