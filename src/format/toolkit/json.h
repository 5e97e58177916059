/* The one JSON writer. Reports stream through it, with no spaces; game files and records are built
 * as Jansson's values, and laid out for people. Jansson's own printer has neither layout, and would
 * write 0.1 as 0.10000000000000001. */
#pragma once

#include <glib.h>
#include <jansson.h>

G_DEFINE_AUTOPTR_CLEANUP_FUNC(json_t, json_decref)

/* ---- A stream, which the caller has opened. `key` is NULL for an element of an array. ---- */

/* Appends whatever must precede the next value. */
void json_next(const char *key, GString *out);

/* The same and then a bracket, perhaps after a line end. The caller appends its pair. */
void json_open(const char *key, const char *bracket, GString *out);

/* It has no "<", and so may stand inside an HTML script element. */
void json_text(const char *key, const char *text, GString *out);
void json_flag(const char *key, gboolean flag, GString *out);

/* At full precision, so that a client's formulas give the server's results. */
void json_exact(const char *key, double value, GString *out);

/* ---- Values ---- */

/* From any text: JSON cannot hold bytes that are not UTF-8. NULL for NULL. */
json_t *json_from_text(const char *text);

/* Sets a member, and takes the reference; removes it if the value is NULL. */
void json_put(json_t *object, const char *key, json_t *value);

/* The same, unless the value is 0 or an empty list. */
void json_put_unless_empty(json_t *object, const char *key, json_t *value);

/* Removes members. The keys end with NULL. */
void json_drop(json_t *object, const char *const *keys);

/* An element of the list under a key, or NULL. */
json_t *json_item_of(const json_t *object, const char *key, size_t index);

/* A line for each object in a list, and numbers no longer than they need be. */
char *layout_json(json_t *json);
