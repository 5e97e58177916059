/* A race's reports, for a player who has logged in. One that has left a game which still runs gets
 * only those of its own turns, as by mail. */
#pragma once

#include "galaxy/format/report.h"
#include "galaxy/service/access.h"
#include "galaxy/service/review.h"

/* What a front shows a player in: the seat's choice, else the asker's, else that of its letters. A
 * stand-in is somebody else, and has the asker's first. */
const Language *viewing_language(const Host *host, const Player *player);

/* Does what O LANG does, but in any phase, and as no order: it stops no reminder, and takes no Q
 * back. A stand-in's choice leaves the seat alone. */
void viewing_choose_language(Host *host, const Player *player, const Language *language);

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
