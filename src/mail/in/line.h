/* Looking at text a line at a time, without copying it. */
#pragma once

#include <glib.h>
#include <string.h>

/* A line of some text, without its LF. */
typedef struct {
    const char *start;
    gsize length;
} Line;

/* Takes the line at *cursor of a NUL-terminated text and moves past it; FALSE at the end. */
static inline gboolean line_next(const char **cursor, Line *line)
{
    if (!**cursor)
        return FALSE;
    const char *end = strchrnul(*cursor, '\n');
    *line = (Line){*cursor, end - *cursor};
    *cursor = *end ? end + 1 : end;
    return TRUE;
}

static inline Line line_trimmed(Line line)
{
    while (line.length && g_ascii_isspace(line.start[line.length - 1]))
        line.length--;
    while (line.length && g_ascii_isspace(*line.start))
        line = (Line){line.start + 1, line.length - 1};
    return line;
}

/* This and line_is ignore case. */
static inline gboolean line_starts(Line line, const char *prefix)
{
    gsize length = strlen(prefix);

    return length <= line.length && g_ascii_strncasecmp(line.start, prefix, length) == 0;
}

static inline gboolean line_is(Line line, const char *text)
{
    return line.length == strlen(text) && line_starts(line, text);
}

static inline void line_append(GString *text, Line line)
{
    if (line.length)
        g_string_append_len(text, line.start, (gssize)line.length);
    g_string_append_c(text, '\n');
}
