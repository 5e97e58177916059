/* The races' memories beside a position, without what that position shows them as it was run.
 *
 * Only a game's first position and its last two keep theirs. The first's came with an import; all
 * others can be made again from it and the positions. A `reader` may be EVERY_RACE. */
#pragma once

#include "galaxy/engine/memory.h"
#include "galaxy/store/store.h"

/* GBytes, for each race. Making them needs no database. */
typedef GPtrArray Memories;
Memories *memories_of(const Game *game);

/* As those of the present position. */
void store_keep_memories(Store *store, const HostedGame *hosted, const Memories *memories);

/* The Positions of the game up to this turn that keep memories, the latest first; but for the
 * first.
 */
GArray *store_positions_with_memories(Store *store, const HostedGame *hosted, int turn);

/* Gives them to the game's races. FALSE if one is missing or damaged, which fails nothing. */
gboolean store_load_memories(Store *store, gint64 position, Game *game, int reader);

/* Of a game's first position, where a missing one is empty and a damaged one fails the store. */
void store_load_first_memories(Store *store, gint64 position, Game *game, int reader);

/* A race of which the position keeps another memory than the game has; or NO_RACE. */
int store_other_memory(Store *store, gint64 position, const Game *game);
