/* What reading, writing and editing the game file have in common. */
#pragma once

#include "galaxy/format/gamefile.h"
#include "galaxy/format/house.h"
#include "node.h"

enum { FORMAT = 1 };

/* Beyond what play reaches, and low enough that no count or formula overflows: the guns of all
 * ships together are fewer than 2^54. docs/game-file.md lists them. */
enum { TURN_MAX = 1000000, COUNTER_MAX = 1000000000 };
#define LEVEL_MIN 0.01
#define LEVEL_MAX 1e6
#define PLANET_SIZE_MAX 1e7
#define RESOURCES_MAX 1e6
#define AMOUNT_MAX 1e15
#define POWER_MAX 1e40
#define LAST_SECOND G_GINT64_CONSTANT(253402300799) /* of the year 9999 */

/* "drive" and so on, in the order of Tech; "colonists" and so on, in the order of Cargo. */
extern const char *const tech_keys[];
extern const char *const stock_keys[];

/* The keys of a race that belong to its seat and not to the position. */
#define SEAT_KEYS                                                                                  \
    "password", "address", "pack", "charset", "wrap", "news", "html", "json", "muted",             \
        "ordered_turn", "finished_turn", "bot"

/* The position alone: a game file without seats, orders, salt, schedule or copy of the rules. */
json_t *position_to_json(const Game *game);

/* Reads those parts of a game file. The seed and the rules are the caller's to find. */
Game *position_from_json(const Node *top, Rules *rules, const char *seed);

/* Every number is read as a real. An error (EX_DATAERR) names the line, and quotes no value. */
json_t *load_json(const char *text, GError **error);

/* A value from any text: JSON cannot hold bytes that are not UTF-8. NULL for NULL. */
json_t *json_from_text(const char *text);

/* Adds a member, unless the value is NULL, and takes the reference. */
void put(json_t *object, const char *key, json_t *value);

/* The same for a list, under one of the keys that most games do without. */
void put_unless_empty(json_t *object, const char *key, json_t *list);

/* As node_open, but with the keys that any house rule has in this place as well. */
gboolean node_open_at(const Node *node, FilePlace place, const char *const *keys, int required);

/* JSON text with a line for each type, group and planet, and numbers no longer than they need be.
 */
char *layout_json(json_t *json);
