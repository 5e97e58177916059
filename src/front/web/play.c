#include "play.h"

#include "galaxy/service/viewing.h"

gboolean play_page(Visit *visit, GError **error)
{
    gboolean practice = g_str_equal(visit->base, "/practice");
    g_autoptr(GString) page = g_string_new(NULL);
    json_t *live = json_pack("{s:s, s:b, s:o}", "base", visit->base, "practice", practice, "state",
                             json_pack("{s:i}", "turn", visit->player->hosted->turn));
    Serving serving = {visit_keep(visit, json_dumps(live, JSON_COMPACT)), practice,
                       practice ? "/" : "/play"};

    json_decref(live);
    if (!viewing_page(visit->host, visit->player, serving, page, error))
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

const Route play_routes[] = {
    {"GET", "/manifest.webmanifest", FOR_ANYBODY, NEEDS_NO_HOST, send_manifest},
    {"GET", "/play/{game}", FOR_SEAT, COSTLY, play_page},
    {0},
};
