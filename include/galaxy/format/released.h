/* What the hashes of running games and published records depend on. None of it may ever change. */
#pragma once

#include "galaxy/engine/game.h"

/* A copy of some notices in which each is a NOTICE_TEXT: as pieces before version 3 kept them, and
 * as game file 1 has them. */
GArray *released_notices(const GArray *notices);

/* A whole position as game file 1 first had it, without the seats and the commitment. */
struct json_t *released_position(const Game *game);

/* The SHA-256 of that, as it was laid out. Every commitment holds that of its opening, and a record
 * of format 1 that of each turn. */
char *released_digest(const Game *game);
