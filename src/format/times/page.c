/* Setting text in the newspaper's one column. */
#include "galaxy/base/text.h"
#include "galaxy/format/times.h"

#include <string.h>

#define TITLE "T H E   G A L A X Y   T I M E S"

static void rule(char mark, GString *out)
{
    g_autofree char *line = g_strnfill(PAGE_WIDTH, mark);

    g_string_append_printf(out, "%s\n", line);
}

void page_masthead(int issue, const char *date, GString *out)
{
    g_autofree char *number = g_strdup_printf("Issue %d", issue);

    rule('=', out);
    g_string_append_printf(out, "%*s\n%s%*s\n", (PAGE_WIDTH + (int)strlen(TITLE)) / 2, TITLE,
                           number, PAGE_WIDTH - (int)strlen(number), date);
    rule('=', out);
    g_string_append_c(out, '\n');
}

void page_heading(const char *title, GString *out)
{
    g_string_append_printf(out, "\n%s\n", title);
    rule('-', out);
    g_string_append_c(out, '\n');
}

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

void page_paragraph(GString *out, const char *format, ...)
{
    va_list arguments;

    va_start(arguments, format);
    g_autofree char *text = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    g_auto(GStrv) lines = g_strsplit(text, "\n", -1);

    for (char **line = lines; *line; line++) {
        g_autofree char *plain = text_one_line(*line, G_MAXINT);

        fold(g_strchomp(plain), out);
    }
    g_string_append_c(out, '\n');
}
