#include "json.h"

#include <string.h>

typedef enum { STREAM, DOCUMENT } Style;

static void append_escape(char character, Style style, GString *out)
{
    static const char named[] = "\"\\\b\f\n\r\t", names[] = "\"\\bfnrt";
    const char *found = strchr(named, character);

    if (style == DOCUMENT && found)
        g_string_append_printf(out, "\\%c", names[found - named]);
    else
        g_string_append_printf(out, style == DOCUMENT ? "\\u%04X" : "\\u%04x", (guint)character);
}

static void append_string(const char *text, Style style, GString *out)
{
    g_string_append_c(out, '"');
    for (const char *at = text; *at; at++) {
        if (*at == '"' || *at == '\\' || (guchar)*at < ' ' || (*at == '<' && style == STREAM))
            append_escape(*at, style, out);
        else
            g_string_append_c(out, *at);
    }
    g_string_append_c(out, '"');
}

/* Keys are the program's own words, and need no escapes. */
static void append_key(const char *key, GString *out)
{
    g_string_append_c(out, '"');
    for (; *key; key++)
        g_string_append_c(out, *key);
    g_string_append_c(out, '"');
    g_string_append_c(out, ':');
}

/* Seventeen digits always read back as the same number. A document has the fewest that do. */
static void append_real(double value, Style style, GString *out)
{
    static const char *const formats[] = {"%.15g", "%.16g", "%.17g"};
    char digits[G_ASCII_DTOSTR_BUF_SIZE];

    for (int i = style == DOCUMENT ? 0 : 2; i <= 2; i++) {
        g_ascii_formatd(digits, sizeof digits, formats[i], value);
        if (i < 2 && g_ascii_strtod(digits, NULL) == value)
            break;
    }
    g_string_append(out, digits);
}

/* FALSE if an array or an object has only just been opened, and needs none. */
static gboolean append_comma(GString *out)
{
    char last = out->str[out->len - 1];

    if (last == '[' || last == '{')
        return FALSE;
    g_string_append_c(out, ',');
    return TRUE;
}

/* ---- A stream ---- */

void json_next(const char *key, GString *out)
{
    append_comma(out);
    if (key)
        append_key(key, out);
}

void json_open(const char *key, const char *bracket, GString *out)
{
    json_next(key, out);
    g_string_append(out, bracket);
}

void json_text(const char *key, const char *text, GString *out)
{
    json_next(key, out);
    append_string(text, STREAM, out);
}

void json_flag(const char *key, gboolean flag, GString *out)
{
    json_next(key, out);
    g_string_append(out, flag ? "true" : "false");
}

void json_exact(const char *key, double value, GString *out)
{
    json_next(key, out);
    append_real(value, STREAM, out);
}

/* ---- Values ---- */

json_t *json_from_text(const char *text)
{
    g_autofree char *valid = text ? g_utf8_make_valid(text, -1) : NULL;

    return json_string(valid);
}

void json_put(json_t *object, const char *key, json_t *value)
{
    if (value)
        json_object_set_new_nocheck(object, key, value);
    else
        json_object_del(object, key);
}

void json_put_unless_empty(json_t *object, const char *key, json_t *value)
{
    if (json_array_size(value) || json_number_value(value) != 0 || json_is_true(value)) {
        json_put(object, key, value);
    } else {
        json_decref(value);
        json_object_del(object, key);
    }
}

void json_drop(json_t *object, const char *const *keys)
{
    for (; *keys; keys++)
        json_object_del(object, *keys);
}

json_t *json_item_of(const json_t *object, const char *key, size_t index)
{
    return json_array_get(json_object_get(object, key), index);
}

/* ---- A document ---- */

static void append_value(json_t *json, int depth, gboolean spread, GString *out);

static void start_line(int depth, GString *out)
{
    g_string_append_c(out, '\n');
    for (int i = 0; i < depth; i++)
        g_string_append_c(out, ' ');
}

static void start_member(int depth, gboolean spread, GString *out)
{
    gboolean follows = append_comma(out);

    if (spread)
        start_line(depth, out);
    else if (follows)
        g_string_append_c(out, ' ');
}

/* A list of objects is spread over lines, and so is an object in it that has groups or races. */
static void append_members(json_t *json, int depth, gboolean spread, GString *out)
{
    size_t index;
    const char *key;
    json_t *value;

    json_object_foreach (json, key, value) {
        start_member(depth, spread, out);
        append_key(key, out);
        g_string_append_c(out, ' ');
        append_value(value, depth, json_is_object(json_array_get(value, 0)), out);
    }
    json_array_foreach (json, index, value) {
        start_member(depth, spread, out);
        append_value(value, depth,
                     json_object_get(value, "groups") || json_object_get(value, "races"), out);
    }
}

static void append_value(json_t *json, int depth, gboolean spread, GString *out)
{
    if (json_is_object(json) || json_is_array(json)) {
        g_string_append_c(out, json_is_object(json) ? '{' : '[');
        append_members(json, depth + 1, spread, out);
        if (spread)
            start_line(depth, out);
        g_string_append_c(out, json_is_object(json) ? '}' : ']');
    } else if (json_is_string(json)) {
        append_string(json_string_value(json), DOCUMENT, out);
    } else if (json_is_real(json)) {
        append_real(json_real_value(json), DOCUMENT, out);
    } else if (json_is_integer(json)) {
        g_string_append_printf(out, "%" JSON_INTEGER_FORMAT, json_integer_value(json));
    } else {
        g_string_append(out, json_is_null(json) ? "null" : json_is_true(json) ? "true" : "false");
    }
}

char *layout_json(json_t *json)
{
    GString *text = g_string_new(NULL);

    append_value(json, 0, TRUE, text);
    g_string_append_c(text, '\n');
    return g_string_free(text, FALSE);
}
