/* What a report is made from, for the present position or for any turn. */
#pragma once

#include "galaxy/service/review.h"
#include "galaxy/service/snapshot.h"

typedef struct {
    int reader; /* a race, or GAME_MASTER */
    int turn;   /* as it was run; or NO_TURN for the present position, as it has been left */
    gboolean with_memory; /* even if the race has not asked for it in its text reports */
} Reported;

/* Of a game that has started. Sets the id and the time of `position`. */
Snapshot *reported_snapshot(Host *host, const HostedGame *hosted, Reported what, Position *position,
                            GError **error);
