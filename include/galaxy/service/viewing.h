/* A race's reports, for a player who has logged in. One that has left a game which still runs gets
 * only those of its own turns, as by mail. */
#pragma once

#include "galaxy/format/report.h"
#include "galaxy/service/access.h"
#include "galaxy/service/review.h"

/* Appends the viewer: on a turn's report or, for NO_TURN, on the present position. Refuses a game
 * that has not started. */
gboolean viewing_page(Host *host, const Player *player, int turn, Serving serving, GString *out,
                      GError **error);

/* The same as a file. `turn` is as it was typed, or NULL for the present position. */
gboolean viewing_report(Host *host, const Player *player, const char *turn, const char *format,
                        ReportFile *file, GError **error);

/* Whether the race has left a real game that still runs; and the last turn whose report it may
 * have. */
gboolean viewing_is_cut_off(const Host *host, const Player *player);
int viewing_last_turn(Host *host, const Player *player);

/* Whether the server has that turn's report. */
gboolean viewing_has_turn(Host *host, const Player *player, int turn);
