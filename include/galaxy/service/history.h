/* Correcting a game, going back in it, and checking it against its journal. */
#pragma once

#include "galaxy/service/host.h"

/* Corrects one value of a running game, as game_edit does. Returns the news for the game master. */
Message *history_edit(Host *host, HostedGame *hosted, const char *kind, const char *id,
                      const char *key, const char *value, GError **error);

/* Goes back to the moment before the turn that is `typed` was run, and tells the players. Returns
 * the news for the game master. */
Message *history_roll_back(Host *host, HostedGame *hosted, const char *typed, GError **error);

/* Replays the journal from the first position and compares every later one. Sets `turns` to the
 * number replayed; an error names the first turn that differs. */
gboolean history_verify(Host *host, const HostedGame *hosted, int *turns, GError **error);
