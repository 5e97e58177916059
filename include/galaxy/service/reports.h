/* Reports as letters, inside a transaction. */
#pragma once

#include "galaxy/service/host.h"
#include "galaxy/service/report_file.h"

/* Queues a report on a whole game for each of the Seats, working on all processors. Those that were
 * dead when the caller read them get only a game's last report. */
void reports_send(Host *host, const HostedGame *hosted, const Game *game, const GPtrArray *seats);

/* Queues the last turn's report again, as it was: for one seat, or with NULL for all. */
void reports_send_again(Host *host, const HostedGame *hosted, const Seat *seat);
