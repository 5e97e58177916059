/* What must hold of any position, between orders and between turns. */
#pragma once

#include "galaxy/engine/game.h"

/* Aborts, naming the place, if a quantity is negative, infinite or NaN, or if a group, a fleet or a
 * planet is in a state that the rules do not have. Needs every race's groups. */
void assert_sound(const Game *game);
