/* The routes for programs, which the viewer shares; and those of them that only read. */
#include "api.h"

#include "galaxy/base/embedded.h"
#include "galaxy/base/text.h"
#include "galaxy/service/correspondence.h"
#include "galaxy/service/games.h"
#include "galaxy/service/lobby.h"
#include "galaxy/service/overview.h"
#include "galaxy/service/situation.h"
#include "galaxy/service/turns.h"
#include "galaxy/service/viewing.h"

static const char *const phase_names[] = {
    [GAME_OPEN] = "open", [GAME_RUNNING] = "running", [GAME_ENDED] = "ended"};

json_t *api_state_at(Visit *visit, const char *situation)
{
    const HostedGame *hosted = visit->player->hosted;
    const Seat *seat = visit->player->seat;
    gboolean running = hosted->phase == GAME_RUNNING;
    gboolean due = running && !hosted->paused && hosted->deadline;

    return json_pack(
        "{s:s, s:s, s:s, s:b, s:i, s:s?, s:b, s:b, s:o?, s:s, s:b, s:I, s:i, s:b}", "game",
        hosted->name, "race", seat->name, "phase", phase_names[hosted->phase], "dead", seat->dead,
        "turn", hosted->turn, "position", situation, "finished",
        running && seat->finished_turn == hosted->turn, "paused", running && hosted->paused,
        "deadline", due ? json_integer(hosted->deadline) : NULL, "deadline_text",
        visit_words(visit, turns_deadline(visit->host, hosted)), "leaving", running && seat->quit,
        "timeline", (json_int_t)situation_timeline(visit->host, hosted).number, "unread",
        correspondence_count_unread(visit->host, visit->player), "stand_in",
        visit->player->stand_in != NULL);
}

json_t *api_state(Visit *visit)
{
    Glance glance = overview_glance(visit->host, visit->player);
    json_t *state = api_state_at(visit, glance.situation);

    json_object_set_new(
        state, "treaties",
        json_pack("{s:i, s:i}", "events", glance.treaty_events, "waiting", glance.proposals));
    g_free(glance.situation);
    return state;
}

gboolean api_get_state(Visit *visit, G_GNUC_UNUSED GError **error)
{
    return respond_json(visit, api_state(visit));
}

/* The old client programs read a text report in the charset that their player has chosen. */
static gboolean send_download(Visit *visit, const ReportFile *file, GError **error)
{
    Charset charset = visit->player->seat->packing.charset;
    g_autoptr(GBytes) bytes = charset_convert(charset, file->text->str, file->text->len, error);

    if (!bytes)
        return FALSE;
    const char *type =
        visit_keep(visit, g_strconcat("text/plain; charset=", charset_labels[charset], NULL));
    g_autofree char *name = g_uri_escape_string(file->name, NULL, FALSE);

    g_string_append_len(respond_with(visit, type), g_bytes_get_data(bytes, NULL),
                        (gssize)g_bytes_get_size(bytes));
    respond_header(visit, "Content-Disposition", "attachment; filename*=UTF-8''%s", name);
    return TRUE;
}

gboolean api_get_report(Visit *visit, GError **error)
{
    static const char *const formats[] = {"json", "text", NULL};
    const char *asked = visit_query(visit, "format");
    int format = asked ? text_keyword(asked, formats) : 0;
    g_auto(ReportFile) file = {0};

    if (format < 0)
        return refuse(error, "the format must be json or text");
    if (!viewing_report(visit->host, visit->player, visit_query(visit, "turn"), formats[format],
                        &file, error))
        return FALSE;
    if (format)
        return send_download(visit, &file, error);
    g_string_append_len(respond_with(visit, TYPE_JSON), file.text->str, (gssize)file.text->len);
    return TRUE;
}

static json_t *listing_json(Visit *visit, const Listing *listing)
{
    g_autofree char *description = games_description(visit->host, listing->name);

    return json_pack(
        "{s:s, s:s?, s:s, s:s, s:s, s:i, s:i, s:o?, s:b}", "name", listing->name, "description",
        description, "rules", listing->ruleset, "schedule", listing->schedule, "phase",
        phase_names[listing->started ? GAME_RUNNING : GAME_OPEN], "turn", listing->turn, "races",
        listing->races, "seats", listing->seats ? json_integer(listing->seats) : NULL,
        "takes_players", !listing->started && !listing->full);
}

static gboolean get_games(Visit *visit, G_GNUC_UNUSED GError **error)
{
    g_autoptr(GArray) listings = lobby_games(visit->host);
    json_t *games = json_array();

    FOR_EACH_IN (const Listing, listing, listings)
        json_array_append_new(games, listing_json(visit, listing));
    return respond_json(visit, json_pack("{s:o}", "games", games));
}

static gboolean send_document(Visit *visit, const char *path)
{
    g_string_append(respond_with(visit, TYPE_JSON), embedded_text(path));
    return TRUE;
}

static gboolean get_description(Visit *visit, G_GNUC_UNUSED GError **error)
{
    return send_document(visit, "web/openapi.json");
}

static gboolean get_report_schema(Visit *visit, G_GNUC_UNUSED GError **error)
{
    return send_document(visit, "docs/report.schema.json");
}

const Route api_routes[] = {
    {"GET", "/api/openapi.json", FOR_ANYBODY, SPEAKS_JSON | NEEDS_NO_HOST, get_description},
    {"GET", "/api/report.schema.json", FOR_ANYBODY, SPEAKS_JSON | NEEDS_NO_HOST, get_report_schema},
    {"GET", "/api/games", FOR_ANYBODY, SPEAKS_JSON, get_games},
    API_ROUTES("/api/games/{game}", FOR_PROGRAM),
    {"GET", "/api/games/{game}/treaties", FOR_PROGRAM, API_READS, api_get_treaties},
    {"POST", "/api/games/{game}/treaties", FOR_PROGRAM, API_ORDERS | NO_STAND_IN, api_propose},
    {"POST", "/api/games/{game}/treaties/{number}/{deed}", FOR_PROGRAM, API_ORDERS | NO_STAND_IN,
     api_treat},
    API_ROUTES("/play/{game}", FOR_SEAT),
    {0},
};
