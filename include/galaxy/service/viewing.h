/* The viewer, for a player who has logged in. */
#pragma once

#include "galaxy/format/report.h"
#include "galaxy/service/access.h"
#include "galaxy/service/review.h"

/* Appends it: on a turn's report or, for NO_TURN, on the present position. Refuses a game that has
 * not started. */
gboolean viewing_page(Host *host, const Player *player, int turn, Serving serving, GString *out,
                      GError **error);

/* Whether the server has that turn's report. */
gboolean viewing_has_turn(Host *host, const Player *player, int turn);
