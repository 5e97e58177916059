#include "router.h"

#include "admission.h"
#include "galaxy/front/program.h"
#include "galaxy/front/web.h"
#include "galaxy/service/situation.h"
#include "identify.h"
#include "markup.h"
#include "once.h"
#include "practice.h"

#include <stdio.h>

enum { STRANGERS_BODY_BYTES = 16 << 10 };

static const Route *const tables[] = {site_routes,     club_routes,     sign_in_routes,
                                      api_routes,      play_routes,     seat_routes,
                                      practice_routes, language_routes, NULL};

#define FOR_EACH_ROUTE(route)                                                                      \
    for (const Route *const *table = tables; *table; table++)                                      \
        for (const Route *route = *table; route->path; route++)

void web_print_routes(void)
{
    static const char *const audiences[] = {"anybody", "device", "seat", "program", "practice"};

    FOR_EACH_ROUTE(route)
    printf("%s %s %s\n", route->method, route->path, audiences[route->audience]);
}

/* ---- Finding the route ---- */

/* `parts` may be NULL. A slash at the end makes no difference. */
static gboolean fits(const char *pattern, const char *path, GHashTable *parts)
{
    while (*pattern) {
        size_t length = strcspn(path, "/"), name = strcspn(pattern, "}");

        if (*pattern != '{') {
            if (*pattern++ != *path++)
                return FALSE;
            continue;
        }
        if (!length)
            return FALSE;
        if (parts)
            g_hash_table_insert(parts, g_strndup(pattern + 1, name - 1), g_strndup(path, length));
        pattern += name + 1;
        path += length;
    }
    return !*path || g_str_equal(path, "/");
}

static const Route *route_for(const char *method, const char *path)
{
    FOR_EACH_ROUTE(route)
    if (g_str_equal(route->method, g_str_equal(method, "HEAD") ? "GET" : method) &&
        fits(route->path, path, NULL))
        return route;
    return NULL;
}

static gboolean refuse_path(Visit *visit, GError **error)
{
    gboolean gets = route_for("GET", visit->path) != NULL;
    gboolean posts = route_for("POST", visit->path) != NULL;
    const char *allowed = !posts ? "GET, HEAD" : gets ? "GET, HEAD, POST" : "POST";

    if (!gets && !posts)
        return reject(visit, 404, "not_found", error, "there is no such page");
    respond_header(visit, "Allow", "%s", allowed);
    return reject(visit, 405, "method", error, "this address takes only %s", allowed);
}

gboolean router_has_page(const char *path)
{
    const Route *route = route_for("GET", path);

    return route && !(route->flags & SPEAKS_JSON);
}

gsize router_body_limit(const Visit *visit)
{
    const Route *route = route_for(visit->method, visit->path);
    gsize limit = (gsize)visit->site->config->web.body_bytes;

    return route && route->audience != FOR_ANYBODY ? limit : MIN(limit, STRANGERS_BODY_BYTES);
}

/* ---- Refusing ---- */

static void choose_status(Response *response, const GError *error)
{
    if (response->status >= 400)
        return;
    switch (error ? error_status(error) : EX_TEMPFAIL) {
    case EX_TEMPFAIL:
        response->status = 429;
        response->code = "too_many";
        break;
    case EX_NOPERM:
        response->status = 403;
        response->code = "forbidden";
        break;
    default:
        response->status = 400;
        response->code = "refused";
    }
}

/* A service that refuses without an error has met a flood. */
void router_refuse(Visit *visit, const GError *error)
{
    const Route *route = route_for(visit->method, visit->path);
    g_autoptr(GError) flood =
        error ? NULL
              : error_new(EX_TEMPFAIL, message_of("that is too many for now; try again later"));

    choose_status(&visit->response, error);
    if (route ? (route->flags & SPEAKS_JSON) != 0 : g_str_has_prefix(visit->path, "/api/")) {
        respond_json(visit, json_pack("{s:s?, s:s}", "code", visit->response.code, "message",
                                      visit_words(visit, error_cause(error ? error : flood))));
        return;
    }
    frame_begin(visit,
                visit->response.status == 404 ? worded(visit, "Not found")
                                              : worded(visit, "That did not work"),
                NULL);
    markup_error(visit, error ? error : flood);
    frame_end(visit);
}

/* The cause may name a path, and is for the game master. */
static void refuse_for_failure(Visit *visit, const GError *failure)
{
    g_autoptr(GError) error = NULL;

    program_warn(failure->message);
    response_reset(&visit->response);
    reject_for_now(visit, &error);
    router_refuse(visit, error);
}

/* ---- Running a handler ---- */

typedef enum { ANSWERED, REFUSED, NOT_IDENTIFIED } Outcome;

static Outcome attend(Visit *visit, const Route *route, gboolean *charged, GError **error)
{
    response_reset(&visit->response);
    visit_forget_player(visit);
    if (route->audience == FOR_PRACTICE ? !practice_identify(visit, error)
                                        : !identify(visit, route->audience, error))
        return route->audience == FOR_PRACTICE ? REFUSED : NOT_IDENTIFIED;
    /* Now, since the page of a refusal is made after the transaction. */
    if (route->audience == FOR_SEAT && !(route->flags & SPEAKS_JSON))
        visit->tenure = situation_tenure(visit->host, visit->player);
    /* Before all else, so that any later refusal proves that the request has never run. */
    Once once = route->flags & RUNS_ONCE ? once_repeat(visit, error) : ONCE_NEW;

    if (once != ONCE_NEW)
        return once == ONCE_REPEATED ? ANSWERED : REFUSED;
    if (!admission_check_seat(visit, route, error) ||
        (route->flags & COSTLY && !*charged && !admission_charge(visit, error)))
        return REFUSED;
    *charged = TRUE;
    if (!route->handler(visit, error))
        return REFUSED;
    if (route->flags & RUNS_ONCE)
        once_keep(visit);
    return ANSWERED;
}

static Outcome attend_in_transaction(Visit *visit, const Route *route, GError **error,
                                     GError **failure)
{
    gboolean charged = FALSE;
    Outcome outcome;

    if (route->flags & WRITES) {
        do {
            host_begin_pass(visit->host);
            outcome = attend(visit, route, &charged, error);
        } while (host_repeat(visit->host, error));
    } else {
        host_begin(visit->host, READING);
        outcome = attend(visit, route, &charged, error);
    }
    host_commit(visit->host, failure);
    return outcome;
}

static Outcome attend_outside(Visit *visit, const Route *route, GError **error, GError **failure)
{
    if (visit->host) {
        host_begin(visit->host, READING);
        identify(visit, FOR_ANYBODY, NULL);
        if (!host_commit(visit->host, failure))
            return REFUSED;
    }
    return (!(route->flags & COSTLY) || admission_charge(visit, error)) &&
                   route->handler(visit, error)
               ? ANSWERED
               : REFUSED;
}

static void run(Visit *visit, const Route *route)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(GError) failure = NULL;
    Outcome outcome = route->flags & (TRANSACTS | NEEDS_NO_HOST)
                          ? attend_outside(visit, route, &error, &failure)
                          : attend_in_transaction(visit, route, &error, &failure);

    if (failure)
        refuse_for_failure(visit, failure);
    else if (outcome == REFUSED ||
             (outcome == NOT_IDENTIFIED && !identify_after_refusal(visit, route)))
        router_refuse(visit, error);
}

/* A practice game is small, and its database is its own. */
static Work work_of(const Route *route)
{
    if (route->audience == FOR_PRACTICE)
        return WORK_LIGHT;
    if (route->flags & (WRITES | TRANSACTS))
        return WORK_WRITING;
    return route->flags & COSTLY ? WORK_HEAVY : WORK_LIGHT;
}

gboolean router_answer(Visit *visit, Hosts *hosts)
{
    const Route *route = route_for(visit->method, visit->path);
    g_autoptr(GError) error = NULL;

    if (route ? !admission_check(visit, route, &error) : !refuse_path(visit, &error)) {
        router_refuse(visit, error);
        return FALSE;
    }
    fits(route->path, visit->path, visit->parts);
    if (route->flags & NEEDS_NO_HOST) {
        run(visit, route);
        return FALSE;
    }
    gboolean practice = route->audience == FOR_PRACTICE;
    Work work = work_of(route);
    Host *lent = hosts_borrow(hosts, work, &error);

    if (lent)
        lent->asker = visit->asker;
    visit->host = lent && practice ? practice_host(visit, &error) : lent;
    if (visit->host)
        run(visit, route);
    else if (visit->response.status)
        router_refuse(visit, error);
    else
        refuse_for_failure(visit, error);
    if (visit->host != lent)
        g_clear_pointer(&visit->host, host_close);
    visit->host = NULL;
    hosts_return(hosts, work, lent);
    return work == WORK_WRITING;
}
