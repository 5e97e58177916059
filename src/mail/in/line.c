/* Looking at text a line at a time, without copying it: a letter may have millions. */
#include "in.h"

#include <string.h>

gboolean line_next(const char **cursor, Line *line)
{
    if (!**cursor)
        return FALSE;
    const char *end = strchrnul(*cursor, '\n');
    *line = (Line){*cursor, end - *cursor};
    *cursor = *end ? end + 1 : end;
    return TRUE;
}

Line line_trimmed(Line line)
{
    while (line.length && g_ascii_isspace(line.start[line.length - 1]))
        line.length--;
    while (line.length && g_ascii_isspace(*line.start))
        line = (Line){line.start + 1, line.length - 1};
    return line;
}

gboolean line_starts(Line line, const char *prefix)
{
    for (gsize i = 0; prefix[i]; i++)
        if (i == line.length || (line.start[i] != prefix[i] &&
                                 g_ascii_tolower(line.start[i]) != g_ascii_tolower(prefix[i])))
            return FALSE;
    return TRUE;
}

gboolean line_is(Line line, const char *text)
{
    return line.length == strlen(text) && line_starts(line, text);
}

void line_append(GString *text, Line line)
{
    g_string_append_len(text, line.start, (gssize)line.length);
    g_string_append_c(text, '\n');
}

GRegex *pattern_new(const char *pattern)
{
    return g_regex_new(pattern, G_REGEX_CASELESS | G_REGEX_MULTILINE, 0, NULL);
}

gboolean pattern_matches(const char *pattern, const char *text)
{
    g_autoptr(GRegex) regex = pattern_new(pattern);
    g_autofree char *valid = g_utf8_make_valid(text ? text : "", -1);

    return g_regex_match(regex, valid, 0, NULL);
}
