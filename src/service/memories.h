/* Giving a stored game's races their memory, as the reports of its turn left it. A `reader` is the
 * one race that gets it, or EVERY_RACE. FALSE and NULL mean that the store has failed. */
#pragma once

#include "galaxy/service/host.h"
#include "galaxy/store/memories.h"

/* For any turn, and for work that is aside already: it may have to read all the turns before. */
gboolean memories_read(Store *store, const HostedGame *hosted, Game *game, int reader);

/* For the present turn. If its memories are not stored, as after an upgrade or a long rollback, a
 * pass makes them aside and stores them. */
gboolean memories_load(Host *host, const HostedGame *hosted, Game *game, int reader);

/* The whole present position as it has been left, after memories_load. */
Game *memories_load_game(Host *host, const HostedGame *hosted, int reader);
