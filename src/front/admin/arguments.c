/* A Call's words and options as values. */
#include "galaxy/base/text.h"
#include "handlers.h"

#include <string.h>

const char *call_option(const Call *call, const char *name)
{
    return g_hash_table_lookup(call->options, name);
}

gboolean admin_number(const char *word, const char *what, int min, int max, int *number,
                      GError **error)
{
    gint64 value;

    if (!g_ascii_string_to_signed(word, 10, min, max, &value, NULL))
        return fail(error, EX_USAGE, "%s must be a whole number from %d to %d", what, min, max);
    *number = (int)value;
    return TRUE;
}

gboolean call_number(const Call *call, const char *option, int min, int max, int *number,
                     GError **error)
{
    const char *word = call_option(call, option);
    g_autofree char *what = g_strconcat("--", option, NULL);

    return !word || admin_number(word, what, min, max, number, error);
}

gboolean call_format(const Call *call, Format *format, GError **error)
{
    const char *option = call_option(call, "format");
    int place = option ? text_keyword(option, format_names) : FORMAT_TEXT;

    if (place < 0) {
        g_autofree char *names = g_strjoinv(" or ", (GStrv)format_names);

        return fail(error, EX_USAGE, "--format must be %s", names);
    }
    *format = place;
    return TRUE;
}

char *call_text(const Call *call, GStrv words, GError **error)
{
    g_autofree char *joined = g_strstrip(g_strjoinv(" ", words));

    if (!*joined || strlen(joined) > ADMIN_TEXT_MAX || !g_utf8_validate(joined, -1, NULL)) {
        error_set(error, EX_USAGE, "the text must be 1 to %d bytes of UTF-8", ADMIN_TEXT_MAX);
        return NULL;
    }
    GString *text = g_string_new(joined);

    text_blank(text, call->host->config->gm_password);
    return g_string_free(text, FALSE);
}
