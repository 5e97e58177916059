/* When a game's next turns will run, if nothing comes between. Anybody may know it. */
#pragma once

#include "galaxy/service/host.h"

/* The times (gint64) of the next turn and of those after it, for four weeks. There are none while
 * the game does not run, has no schedule, or is paused without an end. */
GArray *calendar_deadlines(Host *host, const HostedGame *hosted);
