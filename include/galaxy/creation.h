/* Turn 0: a new galaxy. */
#pragma once

#include "galaxy/game.h"

typedef struct {
    Name name;
    Name team; /* empty unless the rules have teams */
} Founder;

/* The same arguments always give the same galaxy. A `size` of 0 leaves the side to the rules, and
 * any side grows if the planets do not fit. Fails (EX_DATAERR) for what would pass a game's bounds.
 */
Game *galaxy_create(const char *name, Rules *rules, const char *seed, double size,
                    const Founder *founders, int count, GError **error);
