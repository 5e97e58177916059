#pragma once

#include "galaxy/service/overview.h"

/* How many wait for the race's signature. `game` is the present position, or NULL. */
int overview_proposals(const Player *player, const Game *game);
