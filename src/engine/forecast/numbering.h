/* Lets a turn that merges no groups leave a race's ships where the real one would. */
#pragma once

#include "galaxy/engine/game.h"

typedef struct Numbering Numbering;

Numbering *numbering_begin(Game *game, int race);

/* To be called before the routes load, and after. */
void numbering_pool(Numbering *numbering);
void numbering_deal(Numbering *numbering);

/* Gives the ships that the turn has built the number UNBUILT, and frees the numbering. */
void numbering_end(Numbering *numbering);
