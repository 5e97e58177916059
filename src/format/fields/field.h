/* The description of a record's fields, from which its stored piece, its object in a game file and
 * `edit` follow. A table has the fields in the order of the piece, and ends with an empty row.
 *
 * A new field is a row at the end, whose `since` is PIECE_VERSION, raised by one. Where a file or
 * an older piece lacks it, it keeps the value that a new record has. */
#pragma once

#include "../toolkit/coder.h"
#include "../toolkit/json.h"
#include "../toolkit/node.h"
#include "galaxy/engine/game.h"

/* Beyond what play reaches, and low enough that no count or formula overflows: the guns of all
 * ships together are fewer than 2^54. docs/game-file.md lists them. */
enum { TURN_MAX = 1000000, COUNTER_MAX = 1000000000 };
#define LEVEL_MIN 0.01
#define LEVEL_MAX 1e6
#define PLANET_SIZE_MAX 1e7
#define RESOURCES_MAX 1e6
#define AMOUNT_MAX 1e15
#define POWER_MAX 1e40

typedef enum {
    FIELD_END,
    FIELD_REAL,
    FIELD_INT,
    FIELD_LONG,
    FIELD_FLAG,
    FIELD_PLANET,
    FIELD_OBJECT, /* a record within this one; `edit` refuses a list of them */
    FIELD_WORD,   /* an enum */
    FIELD_NAME,
    FIELD_RACE,
    FIELD_TEXT, /* whatever else a file has as text: always IRREGULAR */
} FieldType;

enum {
    REQUIRED = 1 << 0,   /* a file must have it */
    ROUNDED = 1 << 1,    /* to two decimals, when it is read from a file */
    SPARSE = 1 << 2,     /* a file leaves it out if it is 0 or empty */
    NULLABLE = 1 << 3,   /* a race or a planet that may be none, and is then left out */
    LIST = 1 << 4,       /* a GArray of the type; read apart unless it is a set of races */
    UNSTORED = 1 << 5,   /* pieces do not have it from this table */
    READ_APART = 1 << 6, /* from a file, by the record's own reader */
    WRITTEN_APART = 1 << 7,
    IRREGULAR = READ_APART | WRITTEN_APART,
};

typedef struct Field {
    const char *key; /* NULL if only pieces have it */
    FieldType type;
    size_t offset;
    int flags;
    int since;         /* the piece version that brought it */
    const char *after; /* the key that it follows in a file, if it is out of the table's order */
    double low, high;  /* what a file may have; play may go higher */
    NameKind kind;
    const char *const *words;
    const struct Field *fields;
    void (*code)(Coder *coder, const Game *game, void *record); /* if its type's way will not do */
} Field;

#define MEMBER(type, Record, member) FIELD_##type, .offset = offsetof(Record, member)
#define NUMBER(type, Record, member, least, most)                                                  \
    MEMBER(type, Record, member), .low = (least), .high = (most)
#define NAMED(Record, member, name_kind) MEMBER(NAME, Record, member), .kind = (name_kind)
#define ONE_OF(Record, member, names, count)                                                       \
    MEMBER(WORD, Record, member), .words = (names), .high = (count)-1
#define NESTED(Record, member, table) MEMBER(OBJECT, Record, member), .fields = (table)

/* NULL if no field has that key. */
const Field *field_find(const Field *fields, const char *key);

/* ---- Pieces ---- */

void fields_code(Coder *coder, const Game *game, const Field *fields, void *record);

/* ---- Writing a game file ---- */

/* A field that is WRITTEN_APART holds its place as null, for the caller to `put`. */
json_t *fields_json(const Game *game, const Field *fields, const void *record);
json_t *fields_list_json(const Game *game, const Field *fields, GArray *records);

/* The names of the races whose flags are set. */
json_t *race_flags_json(const Game *game, const guint8 *flags);

/* ---- Reading a game file ---- */

typedef struct {
    Game *game;
    NameTable *races;
    GPtrArray *types, *sciences; /* the NameTable of each race's */
    gint64 ships;                /* in the game so far */
} Reading;

/* As node_open, with the table's keys and `more_keys`, which may be NULL. */
gboolean fields_open(const Node *node, const Field *fields, const char *const *more_keys);

/* Reads the fields that the node has and that are not READ_APART. `reading` may be NULL for a table
 * that refers to no race or planet. */
void fields_read(const Reading *reading, const Node *node, const Field *fields, void *record);

/* Opens and reads the object under a key, if there is one. */
void fields_read_member(const Reading *reading, const Node *node, const char *key,
                        const Field *fields, void *record);

/* A race's place, or `absent`; a planet's number, or NO_PLANET. */
int load_race_name(const Reading *reading, const Node *node, const char *key, int absent);
int load_planet_number(const Reading *reading, const Node *node, const char *key);
