/* Setting text in the newspaper's one column. */
#include "galaxy/base/text.h"
#include "galaxy/format/times.h"

#include <string.h>

#define NO_BREAK_SPACE "\u00a0"

/* A word that is wider than the page, such as a link, stays whole. */
static void fold(const char *line, GString *out)
{
    while (g_utf8_strlen(line, -1) > PAGE_WIDTH) {
        const char *edge = g_utf8_offset_to_pointer(line, PAGE_WIDTH);
        const char *word = line + strspn(line, " ");
        const char *gap = word < edge ? memrchr(word, ' ', edge + 1 - word) : NULL;

        if (!gap && !(gap = strchr(word, ' ')))
            break;
        g_string_append_c(g_string_append_len(out, line, gap - line), '\n');
        line = gap + strspn(gap, " ");
    }
    g_string_append_printf(out, "%s\n", line);
}

/* No-break spaces stay: they may stand between a figure's thousands. */
static char *without_controls(const char *line)
{
    g_auto(GStrv) parts = g_strsplit(line, NO_BREAK_SPACE, -1);

    for (char **part = parts; *part; part++) {
        g_autofree char *raw = *part;

        *part = text_one_line(raw, G_MAXINT);
    }
    return g_strjoinv(NO_BREAK_SPACE, parts);
}

void times_paragraph(Message *text, const Language *language, GString *out)
{
    g_autofree char *words = message_text(text, language);
    g_auto(GStrv) lines = g_strsplit(words, "\n", -1);

    for (char **line = lines; *line; line++) {
        g_autofree char *plain = without_controls(*line);

        fold(g_strchomp(plain), out);
    }
    g_string_append_c(out, '\n');
    message_free(text);
}
