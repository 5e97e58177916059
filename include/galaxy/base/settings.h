/* INI text read into a struct by a table. The configuration and the rule sets both use it. */
#pragma once

#include <glib.h>

typedef enum {
    SETTING_TEXT, /* char *, owned by the struct */
    SETTING_FLAG, /* gboolean: true, false, yes, no, on or off */
    SETTING_INT,  /* int, from min to max */
    SETTING_REAL, /* double, from min to max; a fraction such as 2/3 is allowed */
    /* char *: the INI text of all sections named [SECTION something], for another parser */
    SETTING_SECTIONS,
} SettingType;

/* A table ends with an entry whose section is NULL, and has at most one SETTING_SECTIONS. */
typedef struct {
    const char *section;
    const char *key;
    SettingType type;
    size_t offset;
    double min, max;
} Setting;

/* INI text as it stands. A malformed line is an EX_CONFIG error that names `origin` and the line.
 */
GKeyFile *settings_load(const char *text, const char *origin, GError **error);

/* Sets the fields that `text` names and leaves the others. Sections and keys ignore case. Anything
 * unknown, repeated or out of bounds is an EX_CONFIG error that names `origin` and the key. */
gboolean settings_parse(const Setting *table, void *target, const char *text, const char *origin,
                        GError **error);

/* Text that settings_parse reads back to exactly the same values. */
char *settings_print(const Setting *table, const void *source);

static inline gboolean setting_is_number(const Setting *setting)
{
    return setting->type == SETTING_INT || setting->type == SETTING_REAL;
}

static inline double setting_number(const Setting *setting, const void *source)
{
    return setting->type == SETTING_INT ? G_STRUCT_MEMBER(int, source, setting->offset)
                                        : G_STRUCT_MEMBER(double, source, setting->offset);
}

/* Frees the text fields. */
void settings_clear(const Setting *table, void *target);
