/* Starting a game and running its turns, inside a transaction. */
#pragma once

#include "galaxy/service/host.h"

/* Refuses (EX_DATAERR) a game that has not started or is over. */
gboolean play_check_running(const HostedGame *hosted, GError **error);

/* Creates an open game's galaxy and queues the reports of turn 0. A refusal changes nothing. */
gboolean play_start(Host *host, HostedGame *hosted, GError **error);

/* Runs a running game's next turn and its stored orders, and queues the reports. The next deadline
 * is at least `margin` seconds away. */
void play_turn(Host *host, HostedGame *hosted, int margin);

/* Logs who has won, and returns that line. */
char *play_log_end(Host *host, const Game *game);
