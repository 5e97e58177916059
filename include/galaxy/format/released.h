/* What the hashes of running games and published records depend on. None of it may ever change. */
#pragma once

#include "galaxy/engine/game.h"

/* A copy of some notices in which each is a NOTICE_TEXT: as pieces before version 3 kept them, and
 * as game file 1 has them. */
GArray *released_notices(const GArray *notices);

/* The SHA-256 of a whole position as game file 1 was first laid out, without the commitment. Every
 * commitment holds that of its opening, and a record of format 1 that of each turn. */
char *released_digest(const Game *game);
