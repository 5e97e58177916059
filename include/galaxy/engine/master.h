/* What the game master does to a position between turns. A replay does it again, so a change here
 * needs a revision. The notices are announcements, which the next turn's reports show too. */
#pragma once

#include "galaxy/engine/game.h"

void master_announce(Game *game, const char *text);
void master_rename(Game *game, int race, const char *name);

/* Needs the race's groups. */
void master_remove(Game *game, int race);

/* `winners` are names, and end with NULL. Refuses (EX_DATAERR) one that no living race has, and the
 * game is then of no further use. */
gboolean master_end(Game *game, char *const *winners, GError **error);
