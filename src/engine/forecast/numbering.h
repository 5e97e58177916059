/* Keeps a race's groups apart and under their present numbers while a peaceful turn runs. */
#pragma once

#include "galaxy/engine/game.h"

typedef struct Numbering Numbering;

Numbering *numbering_begin(Race *race);

/* To be called after each phase of the turn, with its name. */
void numbering_keep(Numbering *numbering, const char *phase);

/* Gives the ships that the turn has built the number UNBUILT, and frees the numbering. */
void numbering_end(Numbering *numbering);
