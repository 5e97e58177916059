#include "play.h"

#include "api.h"
#include "galaxy/base/embedded.h"
#include "galaxy/service/correspondence.h"
#include "galaxy/service/lookup.h"
#include "galaxy/service/situation.h"
#include "galaxy/service/viewing.h"
#include "markup.h"

static gboolean say_not_started(Visit *visit)
{
    const char *game = visit->player->hosted->name;

    frame_begin(visit, game, NULL);
    markup_paragraph(visit,
                     worded(visit, "You have a seat in this game as %s. It has not started yet.",
                            visit->player->seat->name));
    markup_paragraph(
        visit,
        worded(
            visit,
            "When it starts you get your first report by mail, and this page shows your planets."));
    markup(visit, "<p><a href=\"/games/%s\">%s</a></p>\n", game, worded(visit, "About this game"));
    return frame_end(visit);
}

static gboolean say_left(Visit *visit)
{
    frame_begin(visit, visit->player->hosted->name, NULL);
    markup_paragraph(visit,
                     worded(visit, "Your race has left the game. You can still read the reports of "
                                   "its own turns, and all the rest once the game is over."));
    markup_button(visit, visit_keep(visit, g_strconcat(visit->base, "/turns", NULL)),
                  worded(visit, "Your reports"));
    return frame_end(visit);
}

/* A practice game has no page for them. */
static json_t *letters_json(Visit *visit)
{
    g_autoptr(GPtrArray) copies = correspondence_latest(visit->host, visit->player);
    json_t *letters = json_array();

    FOR_EACH (const ChatCopy, copy, copies)
        if (!copy->own)
            json_array_append_new(letters, json_pack("{s:s, s:s, s:b}", "race", copy->race, "text",
                                                     copy->text, "unread", copy->unread));
    return letters;
}

/* See Live in viewer/types/live.d.ts. */
static const char *live_json(Visit *visit, gboolean practice, int turn)
{
    g_autofree char *seat = situation_tenure(visit->host, visit->player);
    json_t *past =
        turn == NO_TURN
            ? NULL
            : json_pack("{s:b}", "earlier", viewing_has_turn(visit->host, visit->player, turn - 1));
    json_t *live = json_pack(
        "{s:s, s:b, s:o, s:s, s:I, s:i, s:i, s:o*, s:o*}", "base", visit->base, "practice",
        practice, "state", api_state(visit), "seat", seat, "made", (json_int_t)g_get_real_time(),
        "allowance", visit->site->config->limits.web_requests, "standing",
        situation_timeline(visit->host, visit->player->hosted).standing, "past", past, "letters",
        practice && !past ? letters_json(visit) : NULL);
    const char *text = visit_keep(visit, json_dumps(live, JSON_COMPACT));

    json_decref(live);
    return text;
}

gboolean play_page(Visit *visit, GError **error)
{
    const HostedGame *hosted = visit->player->hosted;
    gboolean practice = g_str_equal(visit->base, "/practice");
    int turn = NO_TURN;

    if (hosted->phase == GAME_OPEN)
        return say_not_started(visit);
    if (!lookup_number(visit_query(visit, "turn"), "turn", 0, hosted->turn, &turn, error))
        return FALSE;
    if (turn == NO_TURN && viewing_is_cut_off(visit->host, visit->player))
        return say_left(visit);
    g_autoptr(GString) page = g_string_new(NULL);
    Serving serving = {.live = live_json(visit, practice, turn),
                       .hints = practice && turn == NO_TURN,
                       .way_on = practice ? "/" : "/play"};

    if (!viewing_page(visit->host, visit->player, turn, serving, page, error))
        return FALSE;
    g_string_append_len(respond_with_own_policy(visit), page->str, (gssize)page->len);
    return TRUE;
}

/* What lets a phone keep the site on its home screen. */
static gboolean send_manifest(Visit *visit, G_GNUC_UNUSED GError **error)
{
    respond_json(
        visit,
        json_pack("{s:s, s:s, s:s, s:s, s:s, s:s, s:s, s:[{s:s, s:s, s:s}, {s:s, s:s, s:s}]}",
                  "name", visit->site->config->web.name, "id", "/", "start_url", "/play", "scope",
                  "/", "display", "standalone", "background_color", "#0f1528", "theme_color",
                  "#0f1528", "icons", "src", "/icon-192.png", "sizes", "192x192", "type",
                  "image/png", "src", "/icon-512.png", "sizes", "512x512", "type", "image/png"));
    visit->response.type = "application/manifest+json";
    return TRUE;
}

/* A worker looks after only the pages below its own address. */
static gboolean send_worker(Visit *visit, G_GNUC_UNUSED GError **error)
{
    g_string_append(respond_with(visit, "text/javascript; charset=utf-8"),
                    embedded_text("web/service-worker.js"));
    return TRUE;
}

const Route play_routes[] = {
    {"GET", "/manifest.webmanifest", FOR_ANYBODY, NEEDS_NO_HOST, send_manifest},
    {"GET", "/service-worker.js", FOR_ANYBODY, NEEDS_NO_HOST, send_worker},
    {"GET", "/play/{game}", FOR_SEAT, COSTLY, play_page},
    {0},
};
