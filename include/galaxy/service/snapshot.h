/* A game as one race sees it at one moment. A front learns of a position in no other way. */
#pragma once

#include "galaxy/engine/view.h"
#include "galaxy/service/login.h"

typedef struct Snapshot Snapshot;

/* The present position. Refuses a game that has not started; NULL without an error only after a
 * failure of the store. */
Snapshot *snapshot_load(Host *host, const Player *player, GError **error);

/* What every report is made from. It lasts as long as the snapshot. */
const View *snapshot_view(const Snapshot *snapshot);

/* The odds of a battle that the player describes. A mistake is an error that quotes its line. */
Message *snapshot_odds(Host *host, const Player *player, const Snapshot *snapshot,
                       const char *description, GError **error);

void snapshot_free(Snapshot *snapshot);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Snapshot, snapshot_free)

/* ---- For services that have the game at hand ---- */

/* Of a whole game, which it borrows; or takes over. */
Snapshot *snapshot_of(const Game *game, int race);
Snapshot *snapshot_take(Game *game, int race);

/* Tries an order on what the race sees. The snapshot then shows what it would see afterwards. */
OrderResult *snapshot_try(Snapshot *snapshot, const char *text, OrderContext context);
