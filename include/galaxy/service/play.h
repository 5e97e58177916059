/* A game's start, turns and end, inside a transaction. */
#pragma once

#include "galaxy/service/lookup.h"

/* Creates an open game's galaxy and queues the reports of turn 0. A refusal changes nothing. */
gboolean play_start(Host *host, HostedGame *hosted, GError **error);

/* Runs a running game's next turn and its stored orders, and queues the reports. The next deadline
 * is at least `margin` seconds away. */
void play_turn(Host *host, HostedGame *hosted, int margin);

/* Ends a running game with the races of these names as its winners, and queues the last reports.
 * Returns what the log says of it, or NULL. */
Message *play_end(Host *host, HostedGame *hosted, GStrv winners, GError **error);
