/* The law of battle, played ship by ship and shot by shot, to compare the real one with. */
#pragma once

#include "galaxy/engine/battle.h"

/* Sets `left` for each place in the orbit, and returns the number of shots that had a chance. */
gint64 plain_battle(const Game *game, Orbit orbit, Random *random, gint64 *left);
