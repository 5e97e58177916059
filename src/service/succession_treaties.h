/* A race's treaties and trust when its player changes. */
#pragma once

#include "galaxy/service/host.h"

/* Appends the commands of a clean start. Treaties in force stay, as stances do. What would give
 * away the new player's sight or vote on the old one's word alone does not. */
void succession_append_withdrawals(const Game *game, int index, GString *order);

/* A paragraph on what binds the race, with an empty line above it; NULL if nothing does. */
Message *succession_describe_treaties(const Game *game, int index);
