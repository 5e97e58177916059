/* galaxy-turn. Each function returns an exit status, having printed any error. `config` is the file
 * that -c named, or NULL; `timings` prints where a turn's time goes. */
#pragma once

#include "galaxy/service/host.h"

/* Handles each letter in the mailbox. EX_UNAVAILABLE means that another program is doing so. */
typedef gboolean Fetcher(Host *host, GError **error);

/* The one cron line: fetches, runs the turns that are due, and sends reminders and whatever waits.
 * Trouble stops nothing else, and with mail, which the next call retries, leaves the status at 0.
 */
int cron_call(const char *config, gboolean timings, Fetcher *fetcher);

/* One game's turn, now. */
int cron_run_now(const char *config, gboolean timings, const char *game);
