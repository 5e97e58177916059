#include "galaxy/base/settings.h"

#include "galaxy/base/error.h"
#include "galaxy/base/text.h"

#include <math.h>
#include <string.h>

static gboolean parse_flag(const char *text, gboolean *flag, GError **error)
{
    static const char *const words[] = {"false", "true", "no", "yes", "off", "on", NULL};
    int index = text_keyword(text, words);

    if (index < 0)
        return fail(error, EX_CONFIG, "must be true or false");
    *flag = index % 2;
    return TRUE;
}

static gboolean parse_number(const Setting *setting, const char *text, void *field, GError **error)
{
    gboolean whole = setting->type == SETTING_INT;
    char *end;
    double value = g_ascii_strtod(text, &end);

    if (end > text && *end == '/')
        value /= g_ascii_strtod(end + 1, &end);
    gboolean fits = end > text && !*end && value >= setting->min && value <= setting->max;

    if (whole && (!fits || value != floor(value)))
        return fail(error, EX_CONFIG,
                    "must be a whole number from %.10g to %.10g, with nothing after it",
                    setting->min, setting->max);
    if (!fits)
        return fail(
            error, EX_CONFIG,
            "must be a number (with a decimal point) from %.10g to %.10g, with nothing after it",
            setting->min, setting->max);
    if (whole)
        *(int *)field = (int)value;
    else
        *(double *)field = value;
    return TRUE;
}

static gboolean parse_value(const Setting *setting, void *target, const char *text, GError **error)
{
    void *field = G_STRUCT_MEMBER_P(target, setting->offset);

    if (setting->type == SETTING_FLAG)
        return parse_flag(text, field, error);
    if (setting->type != SETTING_TEXT)
        return parse_number(setting, text, field, error);
    g_free(*(char **)field);
    *(char **)field = g_strdup(text);
    return TRUE;
}

static const Setting *find_setting(const Setting *table, const char *section, const char *key)
{
    for (const Setting *setting = table; setting->section; setting++)
        if (g_ascii_strcasecmp(setting->key, key) == 0 &&
            g_ascii_strcasecmp(setting->section, section) == 0)
            return setting;
    return NULL;
}

static Message *explain_unknown(const Setting *table, const char *section, const char *key)
{
    g_autoptr(GPtrArray) keys = g_ptr_array_new();
    const char *elsewhere = NULL;

    for (const Setting *setting = table; setting->section; setting++)
        if (g_ascii_strcasecmp(setting->section, section) == 0)
            g_ptr_array_add(keys, (char *)setting->key);
        else if (g_ascii_strcasecmp(setting->key, key) == 0)
            elsewhere = setting->section;
    g_ptr_array_add(keys, NULL);
    const char *nearest = text_nearest(key, (const char *const *)keys->pdata);

    if (nearest)
        return message_of("unknown key; did you mean %s?", nearest);
    if (elsewhere)
        return message_of("unknown here; there is such a key in [%s]", elsewhere);
    return keys->len > 1 ? message_of("unknown key") : message_of("unknown section");
}

/* Whether the table passes this section on whole; if so, adds it to its field. */
static gboolean pass_section_on(const Setting *table, void *target, GKeyFile *file,
                                const char *section, const char *tidy)
{
    size_t length = strcspn(tidy, " \t");

    while (table->section && (table->type != SETTING_SECTIONS || strlen(table->section) != length ||
                              g_ascii_strncasecmp(table->section, tidy, length) != 0))
        table++;
    if (!table->section)
        return FALSE;

    char **field = G_STRUCT_MEMBER_P(target, table->offset);
    g_autofree char *earlier = *field;
    g_auto(GStrv) keys = g_key_file_get_keys(file, section, NULL, NULL);
    GString *text = g_string_new(earlier);

    g_string_append_printf(text, "\n[%s%s%s]\n", table->section, tidy[length] ? " " : "",
                           tidy + length + strspn(tidy + length, " \t"));
    for (char **key = keys; *key; key++) {
        g_autofree char *value = g_key_file_get_value(file, section, *key, NULL);
        g_autofree char *lower = g_ascii_strdown(*key, -1);

        g_string_append_printf(text, "%s=%s\n", lower, g_strstrip(value));
    }
    *field = g_string_free(text, FALSE);
    return TRUE;
}

static gboolean parse_section(const Setting *table, void *target, GKeyFile *file,
                              const char *section, GHashTable *seen, GError **error)
{
    g_auto(GStrv) keys = g_key_file_get_keys(file, section, NULL, NULL);
    g_autofree char *tidy = g_strstrip(g_strdup(section));

    if (pass_section_on(table, target, file, section, tidy))
        return TRUE;
    for (char **key = keys; *key; key++) {
        g_autofree char *value = g_key_file_get_value(file, section, *key, NULL);
        const Setting *setting = find_setting(table, tidy, *key);

        if (!setting)
            error_take(error, EX_CONFIG, explain_unknown(table, tidy, *key));
        else if (!g_hash_table_add(seen, (Setting *)setting))
            error_set(error, EX_CONFIG, "given twice");
        else if (parse_value(setting, target, g_strstrip(value), error))
            continue;
        error_prefix(error, "[%s] %s: ", tidy, *key);
        return FALSE;
    }
    return TRUE;
}

/* GKeyFile's message quotes a bad line, which may hold a password: find its number instead. */
static int first_bad_line(const char *text)
{
    const char *end = text;

    for (int line = 1;; line++) {
        g_autoptr(GKeyFile) file = g_key_file_new();

        end = strchrnul(end, '\n');
        end += *end != '\0';
        if (!*end || !g_key_file_load_from_data(file, text, end - text, G_KEY_FILE_NONE, NULL))
            return line;
    }
}

/* Text copied from a web page has no-break spaces, which would become a part of a value. */
static char *plain_spacing(const char *text)
{
    GString *plain = g_string_new(NULL);

    for (const char *at = text; *at; at++)
        if (at[0] == '\xC2' && at[1] == '\xA0') {
            g_string_append_c(plain, ' ');
            at++;
        } else {
            g_string_append_c(plain, at[0] == '\r' && at[1] != '\n' ? '\n' : at[0]);
        }
    return g_string_free(plain, FALSE);
}

GKeyFile *settings_load(const char *text, const char *origin, GError **error)
{
    g_autoptr(GKeyFile) file = g_key_file_new();
    g_autofree char *plain = plain_spacing(text);

    if (g_key_file_load_from_data(file, plain, -1, G_KEY_FILE_KEEP_TRANSLATIONS, NULL))
        return g_steal_pointer(&file);
    return fail_null(error, EX_CONFIG,
                     "%s, line %d: expected a [section], a 'key = value' below one, or a # comment",
                     origin, first_bad_line(plain));
}

gboolean settings_parse(const Setting *table, void *target, const char *text, const char *origin,
                        GError **error)
{
    g_autoptr(GKeyFile) file = settings_load(text, origin, error);
    g_autoptr(GHashTable) seen = g_hash_table_new(NULL, NULL);

    if (!file)
        return FALSE;
    g_auto(GStrv) sections = g_key_file_get_groups(file, NULL);

    for (char **section = sections; *section; section++)
        if (!parse_section(table, target, file, *section, seen, error)) {
            error_prefix(error, "%s: ", origin);
            return FALSE;
        }
    return TRUE;
}

char *settings_print(const Setting *table, const void *source)
{
    g_autoptr(GKeyFile) file = g_key_file_new();
    const char *sections = NULL;

    for (const Setting *s = table; s->section; s++) {
        const void *field = (const char *)source + s->offset;

        if (s->type == SETTING_FLAG)
            g_key_file_set_boolean(file, s->section, s->key, *(const gboolean *)field);
        else if (s->type == SETTING_INT)
            g_key_file_set_integer(file, s->section, s->key, *(const int *)field);
        else if (s->type == SETTING_REAL)
            g_key_file_set_double(file, s->section, s->key, *(const double *)field);
        else if (s->type == SETTING_SECTIONS)
            sections = *(char *const *)field;
        else if (*(char *const *)field)
            g_key_file_set_value(file, s->section, s->key, *(char *const *)field);
    }
    g_autofree char *text = g_key_file_to_data(file, NULL, NULL);

    return g_strconcat(text, sections, NULL);
}

void settings_clear(const Setting *table, void *target)
{
    for (const Setting *setting = table; setting->section; setting++)
        if (setting->type == SETTING_TEXT || setting->type == SETTING_SECTIONS)
            g_clear_pointer(&G_STRUCT_MEMBER(char *, target, setting->offset), g_free);
}
