/* A race's memory as it is stored beside a position. The bytes leave out what is fresh, which
 * game_remember takes from that position again, and equal memories give equal bytes. */
#pragma once

#include "galaxy/engine/memory.h"

/* A memory that is not loaded counts as empty. */
GBytes *memory_encode(const Game *game, int race);

/* Whether the bytes, which an earlier release may have written, are those of the race's memory. */
gboolean memory_is_stored_as(const Game *game, int race, GBytes *bytes);

/* NULL if the bytes are damaged, or another race's. */
Memory *memory_decode(const Game *game, int race, GBytes *bytes);

/* Only for comparing one of a race's places with another. */
GBytes *memory_encode_place(const Game *game, int race, RememberedPlace *place);

/* Before an export of a game that has its memories. Whoever imports it takes in what its position
 * shows, which orders may have changed since the reports. Each memory that would not come out as it
 * is, is made complete; but its places that are as the position shows them are marked as fresh, for
 * the file to give only their numbers. The game is then fit only to be written. */
void memories_prepare_export(Game *game);
