/* JSON text for people to read and edit. Jansson's own would give every member a line, or none,
 * and write 0.1 as 0.10000000000000001. */
#include "format.h"

#include <stdlib.h>

static void append_value(GString *text, json_t *json, int depth, gboolean spread);

/* With the fewest digits that read back as the same number. */
static void append_number(GString *text, double value)
{
    char digits[G_ASCII_DTOSTR_BUF_SIZE];

    for (const char *const *format = KEYS("%.15g", "%.16g", "%.17g"); *format; format++)
        if (g_ascii_strtod(g_ascii_formatd(digits, sizeof digits, *format, value), NULL) == value)
            break;
    g_string_append(text, digits);
}

static int append_bytes(const char *bytes, size_t size, void *text)
{
    g_string_append_len(text, bytes, (gssize)size);
    return 0;
}

/* A list of objects has a line for each, and so have the members of an object that holds one. */
static gboolean is_table(const json_t *json)
{
    return json_is_object(json_array_get(json, 0));
}

static gboolean holds_table(json_t *json)
{
    return json_object_get(json, "groups") || json_object_get(json, "races");
}

static void start_member(GString *text, gboolean first, int depth, gboolean spread)
{
    if (!first)
        g_string_append(text, spread ? "," : ", ");
    if (!spread)
        return;
    g_string_append_c(text, '\n');
    for (int i = 0; i < depth; i++)
        g_string_append_c(text, ' ');
}

static void append_members(GString *text, json_t *json, int depth, gboolean spread)
{
    size_t index = 0;
    const char *key;
    json_t *value;

    json_object_foreach (json, key, value) {
        start_member(text, index++ == 0, depth, spread);
        g_string_append_c(text, '"');
        g_string_append(text, key);
        g_string_append(text, "\": ");
        append_value(text, value, depth, is_table(value));
    }
    json_array_foreach (json, index, value) {
        start_member(text, index == 0, depth, spread);
        append_value(text, value, depth, holds_table(value));
    }
}

static void append_value(GString *text, json_t *json, int depth, gboolean spread)
{
    if (json_is_real(json)) {
        append_number(text, json_real_value(json));
    } else if (json_is_object(json) || json_is_array(json)) {
        g_string_append_c(text, json_is_object(json) ? '{' : '[');
        append_members(text, json, depth + 1, spread);
        start_member(text, TRUE, depth, spread);
        g_string_append_c(text, json_is_object(json) ? '}' : ']');
    } else {
        json_dump_callback(json, append_bytes, text, JSON_ENCODE_ANY);
    }
}

char *layout_json(json_t *json)
{
    GString *text = g_string_new(NULL);

    append_value(text, json, 0, TRUE);
    g_string_append_c(text, '\n');
    return g_string_free(text, FALSE);
}
