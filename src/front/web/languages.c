#include "languages.h"

#include "galaxy/service/viewing.h"
#include "markup.h"
#include "sign_in.h"

#define LANGUAGE_COOKIE "language"

enum { COOKIE_LIFE = 365 * DAY };

/* ---- Finding it ---- */

/* "ru-RU" will do for "ru". The tag is changed. */
static const Language *language_of_tag(char *tag)
{
    const Language *language = language_find(tag);

    for (char *dash; !language && (dash = strrchr(tag, '-')); language = language_find(tag))
        *dash = '\0';
    return language;
}

static double weight_of(char *parameter)
{
    if (!parameter)
        return 1;
    return g_ascii_strncasecmp(g_strchug(parameter), "q=", strlen("q=")) == 0
               ? g_ascii_strtod(parameter + strlen("q="), NULL)
               : 0;
}

/* Of equal weights, the first wins. */
static const Language *best_accepted(const char *header)
{
    g_auto(GStrv) ranges = g_strsplit(header, ",", -1);
    const Language *best = NULL;
    double most = 0;

    for (char **range = ranges; *range; range++) {
        g_auto(GStrv) parts = g_strsplit(*range, ";", 2);
        const Language *language = parts[0] ? language_of_tag(g_strstrip(parts[0])) : NULL;
        double weight = language ? weight_of(parts[1]) : 0;

        if (weight > most) {
            best = language;
            most = weight;
        }
    }
    return best;
}

const Language *languages_of_visitor(const Visit *visit)
{
    const Language *chosen = language_find(visit_cookie(visit, LANGUAGE_COOKIE));
    const char *accepted = visit_header(visit, "accept-language");

    return chosen || !accepted ? chosen : best_accepted(accepted);
}

/* ---- Choosing another ---- */

void languages_remember(Visit *visit, const Language *language)
{
    respond_cookie(visit, LANGUAGE_COOKIE, language->code, COOKIE_LIFE);
}

void languages_markup(Visit *visit, const char *next)
{
    const char *base = visit->tenure ? visit->base : "";

    markup(visit, "<nav class=\"languages\" aria-label=\"%s\">", worded(visit, "Language"));
    markup_form(visit, visit_keep(visit, g_strconcat(base, "/language", NULL)));
    markup_hidden(visit, "next", next);
    for (const Language *const *each = languages; *each; each++)
        markup(visit,
               "<button name=\"language\" value=\"%s\" lang=\"%s\" "
               "aria-current=\"%s\">%s</button>\n",
               (*each)->code, (*each)->code, *each == visit_language(visit) ? "true" : "false",
               visit_keep(visit, language_name(*each)));
    markup(visit, "</form>\n");
    if (visit->tenure && !visit->player->stand_in)
        markup(visit, "<small>%s</small>",
               worded(visit, "Your mail from this game comes in the language that you choose."));
    markup(visit, "</nav>\n");
}

static gboolean choose(Visit *visit, GError **error)
{
    const Language *language = language_read(visit_word(visit, "language"), error);
    const char *next = sign_in_next(visit);

    if (!language)
        return FALSE;
    if (visit->player)
        viewing_choose_language(visit->host, visit->player, language);
    languages_remember(visit, language);
    return respond_redirect(visit, "%s", *next ? next : "/");
}

/* For the viewer, which has neither the frame nor forms. */
static gboolean show_choice(Visit *visit, G_GNUC_UNUSED GError **error)
{
    frame_begin(visit, worded(visit, "Language"), NULL);
    languages_markup(visit, visit->base ? visit->base : "/practice");
    return frame_end_bare(visit);
}

const Route language_routes[] = {
    {"POST", "/language", FOR_ANYBODY, NEEDS_NO_HOST, choose},
    {"GET", "/practice/language", FOR_ANYBODY, 0, show_choice},
    {"GET", "/play/{game}/language", FOR_SEAT, 0, show_choice},
    {"POST", "/play/{game}/language", FOR_SEAT, WRITES | COSTLY, choose},
    {0},
};
