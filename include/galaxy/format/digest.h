/* Telling whether a replay has come to the position that was kept. */
#pragma once

#include "galaxy/engine/game.h"

/* Whether two whole games are the same in every bit. A notice equals its released wording. */
gboolean positions_equal(const Game *one, const Game *other);

/* The SHA-256 of a whole position's pieces in this version, for record_digest. It is of all that
 * can change the course of a game, and so leaves out the notices and the commitment. */
char *position_digest(const Game *game, int piece_version);
