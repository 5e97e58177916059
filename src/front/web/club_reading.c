/* The manual and the newspaper. */
#include "club.h"
#include "galaxy/format/times.h"
#include "galaxy/service/date.h"
#include "galaxy/service/lookup.h"
#include "galaxy/service/newspaper.h"
#include "markup_prose.h"

/* The manual is folded by hand, a little short of the page. */
enum { MANUAL_WIDTH = 60 };

/* What follows the first empty line. */
static const char *without_title(const char *text)
{
    const char *gap = strstr(text, "\n\n");

    return gap ? gap : text;
}

gboolean club_manual(Visit *visit, G_GNUC_UNUSED GError **error)
{
    const char *text =
        visit_words(visit, manual_for(visit->host, NULL, NULL, visit_language(visit)));
    const char *original = visit_words(visit, manual_for(visit->host, NULL, NULL, ENGLISH));

    frame_begin(visit, worded(visit, "The players' manual"), NULL);
    markup(visit, "<p class=\"notice\">%s <a href=\"#in-a-browser\">%s</a></p>\n",
           worded(visit, "The manual gives each order as it is typed in a letter. On this site, "
                         "taps on the map write the same commands for you."),
           worded(visit, "Playing in a browser"));
    markup_prose_translated(visit, without_title(text), without_title(original), MANUAL_WIDTH);
    markup(visit, "<a class=\"up\" href=\"#contents\">%s</a>\n", worded(visit, "Contents"));
    return frame_end(visit);
}

gboolean club_rules(Visit *visit, GError **error)
{
    g_autoptr(HostedGame) hosted = club_find_game(visit, error);

    if (!hosted)
        return FALSE;
    const char *text = visit_words(visit, lobby_rules(visit->host, hosted, visit_language(visit)));

    frame_begin(visit, worded(visit, "The rules of %s", hosted->name), NULL);
    if (*text)
        markup_prose(visit, text, MANUAL_WIDTH);
    else
        markup_paragraph(visit, worded(visit, "This game is played just as the manual describes."));
    markup(visit, "<p class=\"actions\">\n");
    markup_link(visit, "/manual", worded(visit, "Read the manual"));
    markup_link(visit, club_path(visit, hosted->name, ""),
                worded(visit, "Back to %s", hosted->name));
    markup(visit, "</p>\n");
    return frame_end(visit);
}

/* ---- The newspaper ---- */

static const char *issue_path(Visit *visit, int number)
{
    return visit_keep(visit, g_strdup_printf("/times/%d", number));
}

static const char *dateline(Visit *visit, const Issue *issue)
{
    return worded(visit, "Issue %d, of %p", issue->number, date_message(issue->time, NULL));
}

/* Without the masthead, and the signature that tells how to stop the letters. */
static void show_issue(Visit *visit, const Issue *issue)
{
    g_autofree char *text = newspaper_text(visit->host, issue->number);
    char *signature = text ? g_strrstr(text, "\n-- \n") : NULL;

    if (signature)
        *signature = '\0';
    markup(visit, "<p class=\"dateline\">%s</p>\n", dateline(visit, issue));
    markup_prose(visit, without_title(text ? text : ""), PAGE_WIDTH);
}

gboolean club_times(Visit *visit, GError **error)
{
    g_autoptr(GArray) issues = newspaper_issues(visit->host);
    const char *wanted = visit_part(visit, "issue");
    int number = 0;
    guint place = 0;

    lookup_number(wanted, "issue", 1, G_MAXINT, &number, NULL);
    while (wanted && place < issues->len && g_array_index(issues, Issue, place).number != number)
        place++;
    if (wanted && place == issues->len)
        return reject(visit, 404, "not_found", error, "the archive has no such issue");
    frame_begin(visit, worded(visit, "The Galaxy TIMES"), NULL);
    if (issues->len == 0) {
        markup_paragraph(visit, worded(visit, "No issue has appeared here yet."));
        return frame_end(visit);
    }
    const Issue *issue = &g_array_index(issues, Issue, place);

    show_issue(visit, issue);
    markup(visit, "<p class=\"actions\">\n");
    if (place + 1 < issues->len)
        markup_link(visit, issue_path(visit, issue[1].number), worded(visit, "The issue before"));
    if (place > 0)
        markup_link(visit, issue_path(visit, issue[-1].number), worded(visit, "The next issue"));
    markup_link(visit, "/times/archive", worded(visit, "All issues"));
    markup(visit, "</p>\n");
    return frame_end(visit);
}

gboolean club_archive(Visit *visit, G_GNUC_UNUSED GError **error)
{
    g_autoptr(GArray) issues = newspaper_issues(visit->host);

    frame_begin(visit, worded(visit, "All issues of the Galaxy TIMES"), NULL);
    if (issues->len == 0)
        markup_paragraph(visit, worded(visit, "No issue has appeared here yet."));
    markup(visit, "<ul class=\"ways\">\n");
    FOR_EACH_IN (const Issue, issue, issues)
        markup(visit, "<li><a href=\"%s\">%s</a></li>\n", issue_path(visit, issue->number),
               dateline(visit, issue));
    markup(visit, "</ul>\n");
    return frame_end(visit);
}
