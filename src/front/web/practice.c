/* Playing a practice game: the viewer and the API's handlers, on the game's own host. */
#include "practice.h"

#include "admission.h"
#include "api.h"
#include "galaxy/front/program.h"
#include "galaxy/service/correspondence.h"
#include "galaxy/service/practice.h"
#include "play.h"

gboolean practice_check_offered(Visit *visit, GError **error)
{
    return visit->site->config->web.practice_games > 0 ||
           reject(visit, 404, "not_found", error, "this club has no practice games");
}

gboolean practice_fail(Visit *visit, GError **failure, GError **error)
{
    program_complain(*failure);
    g_clear_error(failure);
    response_reset(&visit->response);
    return reject_for_now(visit, error);
}

/* NULL without an error if the browser has no game. */
static Host *open_game(Visit *visit, GError **error)
{
    const char *token = visit_cookie(visit, PRACTICE_COOKIE);
    Host *host = token ? practice_open(visit->site->config, token, error) : NULL;

    if (host)
        host->asker = visit_language(visit);
    return host;
}

Host *practice_host(Visit *visit, GError **error)
{
    if (!practice_check_offered(visit, error))
        return NULL;
    Host *host = open_game(visit, error);

    if (!host && !*error)
        reject(visit, 401, "unknown", error,
               "this browser has no practice game, or it has been deleted; start a new one");
    return host;
}

gboolean practice_identify(Visit *visit, G_GNUC_UNUSED GError **error)
{
    visit->player = practice_player(visit->host);
    visit->base = g_strdup("/practice");
    return visit->player != NULL;
}

/* It is for anybody, so that a browser without a game is offered one and not refused. */
static gboolean show_game(Visit *visit, GError **error)
{
    GError *failure = NULL;

    if (!practice_check_offered(visit, error))
        return FALSE;
    g_autoptr(Host) own = open_game(visit, &failure);
    Host *servers = visit->host;

    if (!own)
        return failure ? practice_fail(visit, &failure, error) : practice_offer(visit, error);
    visit->host = own;
    host_begin(own, READING);
    gboolean shown = practice_identify(visit, error) && admission_charge(visit, error) &&
                     play_page(visit, error);

    visit_forget_player(visit);
    visit->host = servers;
    if (host_commit(own, &failure))
        return shown;
    g_clear_error(error);
    return practice_fail(visit, &failure, error);
}

/* ---- Orders ---- */

static gboolean check_size(Visit *visit, GError **error)
{
    return visit->body->len <= PRACTICE_ORDER_BYTES ||
           reject(visit, 413, "too_large", error, "an order in a practice game may have %d bytes",
                  PRACTICE_ORDER_BYTES);
}

/* The answer is the order's, with the state after any turn that it has set off. Its notes speak of
 * waiting for that turn. */
static gboolean go_on(Visit *visit)
{
    GString *body = visit->response.body;
    int turn = visit->player->hosted->turn;

    practice_go_on(visit->host);
    player_free(visit->player);
    visit->player = practice_player(visit->host);
    if (!visit->player)
        return FALSE;
    json_t *answer = json_loadb(body->str, body->len, 0, NULL);

    if (visit->player->hosted->turn != turn)
        json_array_clear(json_object_get(answer, "notes"));
    json_object_set_new(answer, "state", api_state(visit));
    return respond_json(visit, answer);
}

static gboolean give(Visit *visit, Handler *handler, GError **error)
{
    return check_size(visit, error) && practice_check_room(visit->host, error) &&
           handler(visit, error) && go_on(visit);
}

static gboolean order(Visit *visit, GError **error)
{
    return give(visit, api_order, error);
}

static gboolean unfinish(Visit *visit, GError **error)
{
    return give(visit, api_unfinish, error);
}

/* The letters that are unread afterwards are those of the new turn. */
static gboolean finish_and_read(Visit *visit, GError **error)
{
    if (!api_finish(visit, error))
        return FALSE;
    correspondence_mark_all_read(visit->host, visit->player);
    return TRUE;
}

/* One that named no turn would, if it came twice, run two. */
static gboolean finish(Visit *visit, GError **error)
{
    if (!visit_query(visit, "turn"))
        return refuse(error, "the address must name the turn, as in ?turn=%d",
                      visit->player->hosted->turn);
    return give(visit, finish_and_read, error);
}

static gboolean check(Visit *visit, GError **error)
{
    return check_size(visit, error) && api_check(visit, error);
}

static gboolean simulate(Visit *visit, GError **error)
{
    return check_size(visit, error) && api_simulate(visit, error);
}

const Route practice_routes[] = {
    {"GET", "/practice", FOR_ANYBODY, 0, show_game},
    {"GET", "/practice/new", FOR_ANYBODY, 0, practice_ask},
    {"POST", "/practice/new", FOR_ANYBODY, NEEDS_NO_HOST | COSTLY, practice_start},
    {"GET", "/practice/state", FOR_PRACTICE, SPEAKS_JSON, api_get_state},
    {"GET", "/practice/report", FOR_PRACTICE, API_READS, api_get_report},
    {"POST", "/practice/check", FOR_PRACTICE, API_READS, check},
    {"POST", "/practice/simulate", FOR_PRACTICE, API_READS, simulate},
    {"POST", "/practice/order", FOR_PRACTICE, API_ORDERS, order},
    {"POST", "/practice/finish", FOR_PRACTICE, API_ORDERS, finish},
    {"POST", "/practice/unfinish", FOR_PRACTICE, API_ORDERS, unfinish},
    {0},
};
