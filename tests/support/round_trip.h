/* A game's way through a game file, or through the store's pieces. */
#pragma once

#include "galaxy/format/gamefile.h"

/* The game file of a position, with a made-up player for each race. */
char *exported(const Game *game);

/* The game as it is after export and import, which must accept it. */
Game *reimported(const Game *game);

/* The game as the store loads it from its pieces. */
Game *reloaded(const Game *game);
