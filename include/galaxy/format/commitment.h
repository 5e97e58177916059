/* What a game is bound to from its start: four lines, whose hash the report of turn 0 carries and
 * which the last report reveals. docs/audit.md describes them. */
#pragma once

#include "galaxy/engine/game.h"

/* Binds a new game to its seed, its position and `rules`, the text that its rules are read from.
 * The salt must be beyond guessing, since the seed may not be. */
void commitment_make(Game *game, const char *rules, const char *salt);

/* Whether a game that has a commitment keeps to it; the error (EX_DATAERR) says what differs. The
 * position is compared only if `opening` says that the game stands as it started. */
gboolean commitment_check(const Game *game, const char *rules, gboolean opening, GError **error);
