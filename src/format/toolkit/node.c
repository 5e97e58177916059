#include "node.h"

#include "galaxy/base/error.h"
#include "galaxy/base/text.h"

#include <math.h>
#include <string.h>

json_t *load_json(const char *text, GError **error)
{
    json_error_t cause;
    json_t *json = json_loads(text, JSON_REJECT_DUPLICATES | JSON_DECODE_INT_AS_REAL, &cause);

    if (json)
        return json;

    /* Jansson quotes the word that it stopped at, and that may be a password. */
    char *quote = strstr(cause.text, " near '");

    if (quote && json_error_code(&cause) != json_error_duplicate_key)
        *quote = '\0';
    return fail_null(error, EX_DATAERR, "line %d, column %d: bad JSON: %s", cause.line,
                     cause.column, cause.text);
}

static json_t *value_of(const Node *node, const char *key)
{
    json_t *value = key ? json_object_get(node->json, key) : node->json;

    return key && json_is_null(value) ? NULL : value;
}

/* An item of a list has no key, and its place names it. Takes the fault over. */
static void refuse_value(const Node *node, const char *key, Message *fault)
{
    if (key)
        node_fail(node, "\"%s\" %p", key, fault);
    else
        node_fail(node, "%p", fault);
}

Node node_top(json_t *json, GError **error)
{
    return (Node){.index = -1, .json = json, .error = error};
}

Node node_member(const Node *node, const char *key)
{
    return (Node){node, key, -1, value_of(node, key), node->error};
}

gboolean node_has(const Node *node, const char *key)
{
    return value_of(node, key) != NULL;
}

int node_count(const Node *node, const char *key)
{
    json_t *list = value_of(node, key);

    if (list && !json_is_array(list))
        refuse_value(node, key, message_of("must be a list in [ ]"));
    return (int)json_array_size(list);
}

Node node_item(const Node *node, const char *key, int index)
{
    return (Node){node, key, index, json_array_get(value_of(node, key), index), node->error};
}

gboolean node_next(Node *item)
{
    if (item->index + 1 >= node_count(item->parent, item->key) || !node_ok(item))
        return FALSE;
    *item = node_item(item->parent, item->key, item->index + 1);
    return TRUE;
}

/* Such as "races[1] (Beta), groups[3] (number 7)". */
static void append_place(GString *text, const Node *node)
{
    if (!node->parent)
        return;
    append_place(text, node->parent);
    g_string_append_printf(text, "%s%s", text->len ? ", " : "", node->key);
    if (node->index < 0)
        return;
    g_string_append_printf(text, "[%d]", node->index);

    json_t *number = value_of(node, "number"), *name = value_of(node, "name");

    if (json_is_number(number)) {
        g_string_append_printf(text, " (number %.15g)", json_number_value(number));
    } else if (json_is_string(name)) {
        g_autofree char *shown = text_one_line(json_string_value(name), QUOTED_CHARACTERS);

        g_string_append_printf(text, " (%s)", shown);
    }
}

void node_fail(const Node *node, const char *sentence, ...)
{
    g_autoptr(GString) place = g_string_new(NULL);
    va_list arguments;

    va_start(arguments, sentence);
    g_autoptr(Message) cause = message_of_va(sentence, arguments);
    va_end(arguments);
    if (!node_ok(node))
        return;
    append_place(place, node);
    if (place->len)
        cause = message_plain("%s: %p", place->str, cause);
    error_take(node->error, EX_DATAERR, g_steal_pointer(&cause));
}

void node_blame(const Node *node, const char *key, GError *cause)
{
    if (key)
        node_fail(node, "\"%s\" is refused: %p", key, error_steal_cause(&cause));
    else
        node_fail(node, "%p", error_steal_cause(&cause));
}

static void refuse_unknown_key(const Node *node, const char *key, const char *const *keys)
{
    g_autofree char *shown = text_one_line(key, QUOTED_CHARACTERS);
    const char *nearest = text_nearest(key, keys);

    if (nearest)
        node_fail(node, "unknown key \"%s\"; did you mean \"%s\"?", shown, nearest);
    else
        node_fail(node, "unknown key \"%s\"", shown);
}

gboolean node_open(const Node *node, const char *const *keys, int required)
{
    const char *key;
    json_t *value;

    if (!json_is_object(node->json))
        node_fail(node, "must be an object in { }");
    json_object_foreach (node->json, key, value) {
        if (node_ok(node) && !g_strv_contains(keys, key))
            refuse_unknown_key(node, key, keys);
    }
    for (int i = 0; i < required; i++)
        if (!node_has(node, keys[i]))
            node_fail(node, "\"%s\" is missing", keys[i]);
    return node_ok(node);
}

static gboolean is_within(const json_t *value, double low, double high)
{
    return json_is_number(value) && json_number_value(value) >= low &&
           json_number_value(value) <= high;
}

double node_real(const Node *node, const char *key, double absent, double low, double high)
{
    json_t *value = value_of(node, key);

    if (!value)
        return absent;
    if (is_within(value, low, high))
        return json_number_value(value) + 0.0; /* which makes -0 plain 0 */
    refuse_value(node, key, message_of("must be a number from %.15g to %.15g", low, high));
    return low;
}

gint64 node_whole(const Node *node, const char *key, gint64 absent, gint64 low, gint64 high)
{
    json_t *value = value_of(node, key);
    double number = json_number_value(value);

    if (!value)
        return absent;
    if (is_within(value, (double)low, (double)high) && number == floor(number))
        return (gint64)number;
    refuse_value(
        node, key,
        message_of("must be a whole number from %lld to %lld", (long long)low, (long long)high));
    return low;
}

gboolean node_flag(const Node *node, const char *key, gboolean absent)
{
    json_t *value = value_of(node, key);

    if (value && !json_is_boolean(value))
        refuse_value(node, key, message_of("must be true or false"));
    return value ? json_is_true(value) : absent;
}

const char *node_text(const Node *node, const char *key)
{
    json_t *value = value_of(node, key);

    if (!value || json_is_string(value))
        return json_string_value(value);
    refuse_value(node, key, message_of("must be text in quotes"));
    return NULL;
}

const char *node_line(const Node *node, const char *key)
{
    const char *text = node_text(node, key), *end = text;

    while (end && *end && !g_ascii_iscntrl(*end))
        end++;
    if (text && (*end || end == text))
        refuse_value(node, key, message_of("must be one line of text"));
    return text;
}

int node_keyword(const Node *node, const char *key, const char *const *words, int absent)
{
    const char *text = node_text(node, key);
    int place = text ? text_keyword(text, words) : absent;

    if (place >= 0)
        return place;

    g_autofree char *choices = g_strjoinv(", ", (char **)words);

    refuse_value(node, key, message_of("must be one of %s", choices));
    return absent;
}

gboolean node_name(const Node *node, const char *key, NameKind kind, Name name)
{
    const char *text = node_text(node, key);
    GError *cause = NULL;

    if (text && !name_parse(text, kind, name, &cause))
        node_blame(node, key, cause);
    return text && node_ok(node);
}

/* Places are kept from 1, since NULL means that there is none. */
NameTable *name_table_new(void)
{
    return g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
}

void name_table_add(NameTable *names, const Node *node, const char *key, const char *name)
{
    if (!g_hash_table_contains(names, name))
        g_hash_table_insert(names, g_strdup(name), GINT_TO_POINTER(g_hash_table_size(names) + 1));
    else
        refuse_value(node, key, message_of("repeats %s, which is taken", name));
}

int name_table_find(NameTable *names, const char *text)
{
    Name name;

    return name_tidy(text, name) ? GPOINTER_TO_INT(g_hash_table_lookup(names, name)) - 1 : -1;
}

char *node_find(const Node *node, const char *key, NameTable *names, int *place)
{
    const char *text = node_text(node, key);
    int found = text ? name_table_find(names, text) : *place;

    if (text && found < 0)
        return text_one_line(text, QUOTED_CHARACTERS);
    *place = found;
    return NULL;
}
