#include "stray.h"

#include "galaxy/base/text.h"
#include "galaxy/engine/orders.h"
#include "galaxy/mail/letter.h"
#include "looks.h"

#include <string.h>

enum { SHOWN_LENGTH = 60 };

static const char *unmarked(const char *line)
{
    return line + strspn(line, "> ");
}

/* A receipt shows commands after "> ", and people copy them so. Past a gap in an order without
 * #end, such lines are the letter that it answers. */
static const char *find_marked(const Request *request)
{
    for (const char *line = line_after(request->start);
         line < request->end && line - request->start < TYPED_BYTES_MAX; line = line_after(line)) {
        const char *start = line + strspn(line, " ");

        if (*start == '>' && line_looks_like_command(unmarked(start)))
            return unmarked(start);
        if (*start == '\n' && !request->closed)
            break;
    }
    return NULL;
}

/* A signature may look like a command, but hardly has a number in it too, or an #end below. */
static const char *find_below(const Request *request)
{
    gboolean at_break = g_str_has_prefix(request->end, LETTER_BREAK "\n");
    const char *line = line_after(request->end);

    line += strspn(line, " \n");
    if ((!request->closed && !at_break) || !line_looks_like_command(line))
        return NULL;
    if (at_break)
        return strcasestr(line, "\n#end") ? line : NULL;
    return strcspn(line, G_CSET_DIGITS "\n") < strcspn(line, "\n") ? line : NULL;
}

/* As the protocol would show it: a Q may hold the password of another game. */
static char *excerpt(const char *line, const char *password)
{
    g_autofree char *whole = g_strndup(line, strcspn(line, "\n"));
    g_autofree char *redacted = g_strchomp(order_redact(whole, password));

    return text_one_line(redacted, SHOWN_LENGTH);
}

Message *unread_remark(const Request *request, const char *password)
{
    g_autofree char *shown = request->unread ? excerpt(request->unread, password) : NULL;

    if (!shown || !*shown)
        return NULL;
    return message_of("Some lines were taken for a quoted letter's, and not for commands. The\n"
                      "first of them is: %s",
                      shown);
}

Message *stray_remark(const Request *request, const char *password)
{
    const char *marked = find_marked(request), *line = marked ? marked : find_below(request);
    g_autofree char *shown = line ? excerpt(line, password) : NULL;

    if (!shown || !*shown)
        return NULL;
    if (marked)
        return message_of("Lines that start with > are quotations, and were NOT run. The first of\n"
                          "them is: %s",
                          shown);
    return message_of("The order ended at #end or at a line of two dashes. What stood below\n"
                      "that was NOT run, beginning with: %s",
                      shown);
}

/* The first match in the request's own lines, or NULL. */
static char *find_in_body(const Request *request, const char *pattern)
{
    g_autoptr(GRegex) regex =
        g_regex_new(pattern, G_REGEX_CASELESS | G_REGEX_MULTILINE | G_REGEX_RAW, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    gssize length = (gssize)strnlen(request->body, TYPED_BYTES_MAX);

    return g_regex_match_full(regex, request->body, length, 0, 0, &match, NULL)
               ? g_match_info_fetch(match, 1)
               : NULL;
}

Message *misplaced_remark(const Request *request)
{
    g_autofree char *word =
        find_in_body(request, "^ *(#(?:check|simulate|help|cancel|(?:un)?finished)) *$");

    if (word)
        return message_of("TAKE CARE: the line \"%s\" was taken for a comment, and did nothing.\n"
                          "A request is the first line of a letter of its own. Among commands,\n"
                          "only #finish and #unfinish work.",
                          word);
    g_autofree char *turn = g_strv_length(request->words) == 3
                                ? find_in_body(request, "^ *#?(?:for )?turn (\\d{1,7})[:.]? *$")
                                : NULL;

    if (!turn)
        return NULL;
    return message_of("TAKE CARE: \"turn %s\" stood on a line of its own, so the commands were\n"
                      "taken for the PRESENT turn. It belongs at the end of the #order line.",
                      turn);
}
