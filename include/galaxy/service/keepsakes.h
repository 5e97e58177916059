/* An ended game's time-lapse and record, for anybody. They are costly to make, so cron or the game
 * master's command makes them once, and whoever shows them only reads. The time-lapse is made in
 * each language, and given in the asker's; in English, if the game had ended before that one was
 * added. */
#pragma once

#include "galaxy/service/host.h"
#include "galaxy/store/keepsakes.h"

enum { KEEPSAKE_WAIT = 7 * DAY, KEEPSAKE_BYTES_MAX = 16 << 20 };

typedef enum { KEEPSAKE_SECRET, KEEPSAKE_UNMADE, KEEPSAKE_TOO_LARGE, KEEPSAKE_READY } KeepsakeState;

/* When an ended game's become public without the game master. */
gint64 keepsakes_due(Host *host, const HostedGame *hosted);

/* For a game in any phase. `size` is set if it is ready. */
KeepsakeState keepsakes_state(Host *host, const HostedGame *hosted, Keepsake kind, gsize *size);

/* Appends one that is ready, and nothing of any other. */
void keepsakes_append(Host *host, const HostedGame *hosted, Keepsake kind, GString *out);

/* The game master ends the wait. Returns the news. */
Message *keepsakes_publish(Host *host, const HostedGame *hosted, GError **error);

/* The cron call's part, in transactions of its own: with a web front, makes those of one game that
 * has none yet. */
gboolean keepsakes_tend(Host *host, GError **error);
