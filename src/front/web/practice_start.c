/* Offering a practice game, and starting it. */
#include "galaxy/service/practice.h"
#include "markup.h"
#include "practice.h"

/* The cookie outlasts a silent game, so that its browser can be told what became of that. */
enum { COOKIE_LIFE = 365 * DAY, CLIENTS_PART = 10, CLIENTS_LEAST = 3 };

static gboolean end_with_open_games(Visit *visit)
{
    markup(visit, "<p>");
    markup_link(visit, "/", worded(visit, "See the club's open games"));
    markup(visit, "</p>\n");
    return frame_end(visit);
}

static void begin_form(Visit *visit)
{
    markup_form(visit, "/practice/new");
    markup(visit,
           "<label>%s <select name=\"level\">\n<option value=\"easy\">%s</option>\n"
           "<option value=\"hard\">%s</option>\n</select></label>\n",
           worded(visit, "Your rivals"), worded(visit, "Easy: they never strike first"),
           worded(visit, "Hard: they play to win"));
}

static PracticeWish wish_of(Visit *visit)
{
    gboolean hard = g_str_equal(visit_field(visit, "level"), "hard");

    return (PracticeWish){hard ? PRACTICE_HARD : PRACTICE_EASY, visit_language(visit)};
}

gboolean practice_offer(Visit *visit, G_GNUC_UNUSED GError **error)
{
    frame_begin(visit, worded(visit, "Practice game"), NULL);
    if (visit_cookie(visit, PRACTICE_COOKIE))
        markup_paragraph(
            visit, worded(visit, "Your practice game has been deleted. That happens after a week "
                                 "without an order, and sooner to one that was never played."));
    markup_paragraph(
        visit, worded(visit, "Play against three computer races, at your own pace and with no "
                             "address. Hints lead you through the first five turns. This browser "
                             "finds the game again by a cookie, which it must allow."));
    begin_form(visit);
    markup_submit(visit, worded(visit, "Start a practice game"));
    return end_with_open_games(visit);
}

static gboolean has_game(const Visit *visit)
{
    const char *token = visit_cookie(visit, PRACTICE_COOKIE);

    return token && practice_exists(visit->site->config, token);
}

gboolean practice_ask(Visit *visit, GError **error)
{
    if (!practice_check_offered(visit, error))
        return FALSE;
    if (!has_game(visit))
        return practice_offer(visit, error);
    frame_begin(visit, worded(visit, "Start afresh?"), NULL);
    markup_paragraph(visit, worded(visit, "A new galaxy takes the place of your present practice "
                                          "game, which is then gone for good."));
    begin_form(visit);
    markup_hidden(visit, "afresh", "yes");
    markup_submit(visit, worded(visit, "Delete it and start afresh"));
    markup(visit, "<p>");
    markup_link(visit, "/practice", worded(visit, "Go on with my game"));
    markup(visit, "</p>\n");
    return frame_end(visit);
}

static gboolean turn_away(Visit *visit, guint status, int seconds, const char *why)
{
    visit->response.status = status;
    respond_header(visit, "Retry-After", "%d", seconds);
    frame_begin(visit, worded(visit, "No room just now"), NULL);
    markup_paragraph(visit, why);
    return end_with_open_games(visit);
}

static gboolean enter(Visit *visit, const char *token)
{
    respond_cookie(visit, PRACTICE_COOKIE, token, COOKIE_LIFE);
    return respond_redirect(visit, "/practice");
}

/* A tenth of the games in the time that a silent one lasts, and never all of them at once. */
static Rate clients_share(int games)
{
    return (Rate){MAX(games / CLIENTS_PART, CLAMP(games - 1, 1, CLIENTS_LEAST)), PRACTICE_SILENCE};
}

static gboolean begin(Visit *visit, GError **error)
{
    const Site *site = visit->site;
    g_autofree char *what = g_strconcat("practice games of ", visit->client, NULL);
    Rate share = clients_share(site->config->web.practice_games);
    int wait = throttle_take(site->throttle, what, share);
    GError *failure = NULL;

    if (wait)
        return turn_away(visit, 429, wait,
                         worded(visit, "Your network has started its share of the practice games. "
                                       "Go on with one in the browser that started it, or come "
                                       "back another day."));
    g_autofree char *token = practice_begin(site->config, wish_of(visit), &failure);

    if (token)
        return enter(visit, token);
    throttle_return(site->throttle, what, share);
    if (failure)
        return practice_fail(visit, &failure, error);
    return turn_away(visit, 503, HOUR,
                     worded(visit, "Sorry: all the club's practice games are being played. Places "
                                   "come free as people leave, so please try again later."));
}

gboolean practice_start(Visit *visit, GError **error)
{
    const char *token = visit_cookie(visit, PRACTICE_COOKIE);
    GError *failure = NULL;

    if (!practice_check_offered(visit, error))
        return FALSE;
    if (token && g_str_equal(visit_field(visit, "afresh"), "yes")
            ? practice_begin_afresh(visit->site->config, token, wish_of(visit), &failure)
            : has_game(visit))
        return enter(visit, token);
    return failure ? practice_fail(visit, &failure, error) : begin(visit, error);
}
