/* A game as one race sees it at one moment. A front learns of a position in no other way. */
#pragma once

#include "galaxy/engine/view.h"
#include "galaxy/service/access.h"

typedef struct Snapshot Snapshot;

/* The present position. Refuses a game that has not started. */
Snapshot *snapshot_load(Host *host, const Player *player, GError **error);

/* As snapshot_load, for the game master, of the race with this name. */
Snapshot *snapshot_load_race(Host *host, const HostedGame *hosted, const char *race,
                             GError **error);

/* What every report is made from. It lasts as long as the snapshot. */
const View *snapshot_view(const Snapshot *snapshot);

/* The odds of a battle that the player describes. A mistake is an error that quotes its line. */
Message *snapshot_odds(Host *host, const Player *player, const Snapshot *snapshot,
                       const char *description, GError **error);

void snapshot_free(Snapshot *snapshot);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Snapshot, snapshot_free)
