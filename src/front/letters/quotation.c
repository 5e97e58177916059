#include "quotation.h"

#include "galaxy/mail/letter.h"
#include "looks.h"

#include <string.h>

/* They bound the work on a letter of a million lines. */
enum { MOST_LINES_ABOVE = 30, MOST_QUOTATIONS = 20, LONGEST_LINE = 200 };

enum { NARROWEST_WRAP = 50 };

/* Where the attribution begins that ends at `end`; that is `end` if there is none. A line that may
 * be a command goes with it only below a line that tells an origin, or if it was wrapped into one.
 */
static const char *attribution_start(const char *top, const char *end)
{
    const char *start = end, *line = end;
    gboolean unsure_below = FALSE;

    for (int i = 0; i < MOST_LINES_ABOVE && line > top; i++) {
        const char *below = line;
        Looks looks = line_looks(line = line_before(top, line));
        gboolean wrapped =
            looks == LOOKS_UNSURE && below == start && start < end && below - line > NARROWEST_WRAP;

        if (looks == LOOKS_COMMAND || looks == LOOKS_QUOTED)
            break;
        if (looks == LOOKS_ORIGIN || wrapped || (looks == LOOKS_PROSE && !unsure_below))
            start = line;
        unsure_below = start != line && (unsure_below || looks == LOOKS_UNSURE);
    }
    return start;
}

static gboolean quotation_is_next(const char *line)
{
    for (int i = 0; i < 2 && !line_looks_quoted(line); i++)
        line = line_after(line);
    return line_looks_quoted(line);
}

/* The words that programs read in the answer to an order, or the server's name or address. Above a
 * marked quotation that is only its attribution. */
static gboolean is_servers(const char *text, const char *own_address)
{
    char line[LONGEST_LINE];
    const char *start = text + strspn(text, " ");
    gsize length = MIN(strcspn(start, "\n"), sizeof line - 1);

    if (!length || *start == '#' || line_looks_quoted(start) || line_looks_like_command(start))
        return FALSE;
    memcpy(line, start, length);
    line[length] = '\0';
    if (g_str_equal(line, "Commands Protocol") || g_str_equal(line, "Okay"))
        return TRUE;
    return (strstr(line, "Galaxy PLUS") || strstr(line, "GALAXY PLUS") ||
            strcasestr(line, own_address)) &&
           !quotation_is_next(line_after(text));
}

/* Where a letter of the server's begins that has no quote marks; NULL if there is none. */
static const char *servers_letter(const char *top, const char *end, const char *own_address)
{
    for (const char *line = top; line < end; line = line_after(line))
        if (is_servers(line, own_address))
            return line;
    return NULL;
}

static void note_unread(Request *request, const char *line)
{
    line += strspn(line, " \n");
    if (!request->unread)
        request->unread = g_strndup(line, strcspn(line, "\n"));
}

/* Where the author's commands end, in a request that has no #end. */
static const char *own_end(const Request *request, const char *top, const char *own_address)
{
    const char *end = request->end, *servers = servers_letter(top, end, own_address);

    if (servers)
        return MIN(attribution_start(top, line_after(servers)), attribution_start(top, servers));
    gboolean at_request = *end && !g_str_has_prefix(end, LETTER_BREAK);
    /* The mail layer may have known only the second half of a wrapped attribution. */
    gboolean at_origin = end > top && line_looks(line_before(top, end)) == LOOKS_ORIGIN;

    return at_request || at_origin ? attribution_start(top, end) : end;
}

void quotation_trim(Request *request, const char *own_address)
{
    const char *top = line_after(request->start), *own = top;
    const char *end = request->closed ? request->end : own_end(request, top, own_address);
    GString *body = g_string_new(NULL);
    int quotations = 0;

    for (const char *line = top; line < end; line = line_after(line)) {
        if (!line_looks_quoted(line))
            continue;
        const char *start =
            own < line && quotations++ < MOST_QUOTATIONS ? attribution_start(own, line) : line;

        if (start < line)
            note_unread(request, start);
        g_string_append_len(body, own, start - own);
        own = line_after(line);
    }
    g_string_append_len(body, own, end - own);
    if (end < request->end)
        note_unread(request, end);
    g_free(request->body);
    request->body = g_string_free(body, FALSE);
}

/* Prose may be the author's own here, so only lines that tell an origin go with a quotation. */
static const char *own_text_end(const Request *request, const char *top, const char *own_address)
{
    const char *end = top;

    while (end < request->end && !line_looks_quoted(end) && !is_servers(end, own_address))
        end = line_after(end);
    if (!*end || g_str_has_prefix(end, LETTER_BREAK))
        return end;
    for (const char *line = end; line > top && end - line < 2L * LONGEST_LINE;) {
        Looks looks = line_looks(line = line_before(top, line));

        if (looks == LOOKS_ORIGIN)
            end = line;
        else if (*line != '\n')
            break;
    }
    return end;
}

char *quotation_own_text(const Request *request, gboolean reply, const char *own_address)
{
    const char *top = line_after(request->start);
    const char *end =
        request->closed || !reply ? request->end : own_text_end(request, top, own_address);
    GString *text = g_string_new(NULL);

    for (const char *line = top; line < end; line = line_after(line)) {
        /* A counter-proposal is often a copy of a text as the server has shown it. */
        const char *start = *line == '|' ? line + 1 + (line[1] == ' ') : line;

        if (line[strspn(line, " ")] != '>')
            g_string_append_len(text, start, line_after(line) - start);
    }
    return g_string_free(text, FALSE);
}

gboolean quotation_may_hold(const Request *request, const char *text)
{
    const char *first = text + strspn(text, " \n"), *second = line_after(first);

    return request->below_text &&
           (second + strspn(second, " \n") < request->start || line_looks(first) == LOOKS_ORIGIN);
}
