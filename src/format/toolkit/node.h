/* Reading JSON values with checks, and with errors that name their place.
 *
 * The first refusal is kept and reading goes on: a getter that refuses returns a harmless value.
 * So callers ask node_ok only before they use a value as an index. A getter's `key` names a member
 * of the node; for a text, a name or a whole number it may be NULL, for the node itself. A member
 * that is null counts as absent. */
#pragma once

#include "galaxy/engine/name.h"
#include "json.h"

/* Of a word that a refusal quotes. */
enum { QUOTED_CHARACTERS = 40 };

typedef struct Node {
    const struct Node *parent;
    const char *key; /* in the parent; NULL at the top */
    int index;       /* in the list under that key, or -1 */
    json_t *json;    /* NULL if absent */
    GError **error;  /* never NULL */
} Node;

#define KEYS(...) ((const char *const[]){__VA_ARGS__, NULL})

static inline gboolean node_ok(const Node *node)
{
    return !*node->error;
}

/* Every number is read as a real. An error (EX_DATAERR) names the line, and quotes no value. */
json_t *load_json(const char *text, GError **error);

Node node_top(json_t *json, GError **error);
Node node_member(const Node *node, const char *key);
gboolean node_has(const Node *node, const char *key);

/* The length of the list under a key, and one of its items. */
int node_count(const Node *node, const char *key);
Node node_item(const Node *node, const char *key, int index);

/* Steps through a list, from an `item` whose index is -1, until its end or the first refusal. */
gboolean node_next(Node *item);
#define FOR_EACH_ITEM(item, node, key) for (Node item = node_member(node, key); node_next(&item);)

/* Refuses with a sentence, after the node's place. */
void node_fail(const Node *node, const char *sentence, ...) G_GNUC_PRINTF(2, 3);

/* Refuses with the message of an error from elsewhere, and frees that. */
void node_blame(const Node *node, const char *key, GError *cause);

/* Whether the node is an object with only these keys, of which it has the first `required`. */
gboolean node_open(const Node *node, const char *const *keys, int required);

double node_real(const Node *node, const char *key, double absent, double low, double high);
gint64 node_whole(const Node *node, const char *key, gint64 absent, gint64 low, gint64 high);
gboolean node_flag(const Node *node, const char *key, gboolean absent);

/* NULL if absent. A line is not empty, and has no control characters. */
const char *node_text(const Node *node, const char *key);
const char *node_line(const Node *node, const char *key);

/* The place of the value among `words`, in any case. */
int node_keyword(const Node *node, const char *key, const char *const *words, int absent);

/* FALSE if absent or refused. */
gboolean node_name(const Node *node, const char *key, NameKind kind, Name name);

/* The names of one kind of thing, with the place of each. */
typedef GHashTable NameTable;
NameTable *name_table_new(void);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(NameTable, g_hash_table_unref)

/* Gives the name the next place, or refuses it if it is there. */
void name_table_add(NameTable *names, const Node *node, const char *key, const char *name);

/* -1 if the text, once tidied, is not among them. */
int name_table_find(NameTable *names, const char *text);

/* Sets `place` to that of the thing which the value names, if there is a value. Returns NULL, or
 * else the name that is not among them, for the caller to refuse and free. */
char *node_find(const Node *node, const char *key, NameTable *names, int *place);
