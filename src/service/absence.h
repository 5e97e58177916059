/* A race under @ AWAY, as its player and the game master are told of it. */
#pragma once

#include "galaxy/base/message.h"
#include "galaxy/engine/game.h"

/* How many more turns the computer plays; 0 if the race is not away. */
int absence_turns_left(const Race *race);

/* The last turn that the computer plays; 0 if the race is not away. */
int absence_last_turn(const Game *game, int race);

/* A paragraph for the player; NULL if the race is not away. */
Message *absence_describe(const Game *game, int race);
