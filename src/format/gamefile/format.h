/* What reading, writing and editing the game file have in common. */
#pragma once

#include "../fields/memory_tables.h"
#include "../fields/tables.h"
#include "../house/house.h"
#include "galaxy/format/gamefile.h"

enum { FORMAT = 1 };

#define LAST_SECOND G_GINT64_CONSTANT(253402300799) /* of the year 9999 */

/* The position alone: a game file without seats, orders, salt, schedule or copy of the rules. */
json_t *position_to_json(const Game *game);

/* Fills in a race's trust and treaties. */
void treaties_to_json(const Game *game, const Race *race, json_t *json);

/* Adds what the races remember beyond that which the position shows them, if anything. */
void memories_to_json(const Game *game, json_t *top);

/* Reads those parts of a game file. The seed and the rules are the caller's to find. */
Game *position_from_json(const Node *top, Rules *rules, const char *seed);

/* The keys that an object may have in this place and that its own table lacks, up to a NULL. The
 * first TOP_KEYS_REQUIRED of the game's are required. */
const char **keys_at(FilePlace place);
enum { TOP_KEYS_REQUIRED = 5 };
