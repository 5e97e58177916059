/* The refusals that many services share: a wrong phase, a used-up quota, an unfit text. */
#pragma once

#include "galaxy/service/host.h"

/* Sets of GamePhases. */
enum {
    IF_OPEN = 1 << GAME_OPEN,
    IF_RUNNING = 1 << GAME_RUNNING,
    IF_STARTED = IF_RUNNING | 1 << GAME_ENDED,
    IF_NOT_ENDED = IF_OPEN | IF_RUNNING,
};

/* Refuses (EX_DATAERR) a game that is in none of them. */
gboolean check_phase(const HostedGame *hosted, guint phases, GError **error);

/* That, and then lookup_seat. */
Seat *seat_in_phase(Host *host, const HostedGame *hosted, guint phases, const char *race,
                    GError **error);

/* What the game master has written for players, tidied and without the password; or a refusal. */
char *checked_gm_text(const Host *host, const char *typed, GError **error);

/* ---- How often something may happen. `what` is the key of a stored count. ---- */

/* Whether it has happened fewer than `limit` times in the last `period` (a day at most). */
gboolean quota_has_room(Host *host, const char *what, int limit, int period);

/* Counts it if there is room, and says whether there was. */
gboolean quota_take(Host *host, const char *what, int limit, int period);
