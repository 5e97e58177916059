#include "admission.h"

#include "galaxy/service/situation.h"
#include "galaxy/service/stand_ins.h"

#define TYPE_FORM "application/x-www-form-urlencoded"
#define BYTE_ORDER_MARK "\xEF\xBB\xBF"

enum { FIELDS_MAX = 64 };

/* Every browser names the origin of a post. A program need not: no other site can make a browser
 * send its password. */
static gboolean check_origin(Visit *visit, const Route *route, GError **error)
{
    const char *origin = visit_header(visit, "origin"), *url = visit->site->config->web.url;

    if (origin ? g_str_equal(origin, url) : route->audience == FOR_PROGRAM)
        return TRUE;
    return reject(visit, 403, "origin", error,
                  "this was not sent from a page of %s; open that address, and try again", url);
}

static void unify_line_ends(GString *text)
{
    char *to = text->str;

    for (const char *from = text->str; *from; from++)
        if (*from != '\r' || from[1] != '\n')
            *to++ = (char)(*from == '\r' ? '\n' : *from);
    g_string_truncate(text, (gsize)(to - text->str));
}

static gboolean read_text(Visit *visit, GError **error)
{
    GString *body = visit->body;

    if (!g_utf8_validate_len(body->str, body->len, NULL))
        return reject(visit, 400, "encoding", error, "the body must be text in UTF-8");
    if (g_str_has_prefix(body->str, BYTE_ORDER_MARK))
        g_string_erase(body, 0, strlen(BYTE_ORDER_MARK));
    unify_line_ends(body);
    return TRUE;
}

static gboolean read_form(Visit *visit, GError **error)
{
    const char *type = visit_header(visit, "content-type");
    g_autoptr(GError) fault = NULL;
    GUriParamsIter fields;
    char *name, *value;

    if (visit->body->len && (!type || g_ascii_strncasecmp(type, TYPE_FORM, strlen(TYPE_FORM)) != 0))
        return reject(visit, 415, "type", error, "a form must be sent as %s", TYPE_FORM);
    g_uri_params_iter_init(&fields, visit->body->str, -1, "&", G_URI_PARAMS_WWW_FORM);
    while (g_hash_table_size(visit->form) <= FIELDS_MAX &&
           g_uri_params_iter_next(&fields, &name, &value, &fault)) {
        GString *text = g_string_new(value);

        g_free(value);
        unify_line_ends(text);
        g_hash_table_insert(visit->form, name, g_string_free(text, FALSE));
    }
    if (g_hash_table_size(visit->form) > FIELDS_MAX)
        return refuse_limit(error, "a form may have %d fields", FIELDS_MAX);
    return !fault || reject(visit, 400, "encoding", error,
                            "the form is not a list of names and values in UTF-8");
}

gboolean admission_check(Visit *visit, const Route *route, GError **error)
{
    if (!g_str_equal(route->method, "POST"))
        return TRUE;
    return check_origin(visit, route, error) && read_text(visit, error) &&
           (route->flags & SPEAKS_JSON || read_form(visit, error));
}

static gboolean is_banned(Visit *visit, const char *address)
{
    return address && screening_shuts_out(visit->host, address);
}

gboolean admission_check_seat(Visit *visit, const Route *route, GError **error)
{
    const Player *player = visit->player;
    GError *refusal = NULL;

    if (route->flags & NO_STAND_IN && !stand_in_check_owner(player, &refusal))
        return reject_with(visit, 403, "forbidden", error, error_steal_cause(&refusal));
    if (!player || !g_str_equal(visit->method, "POST"))
        return TRUE;
    const char *meant = visit_field(visit, "seat");

    /* Before the start, a seat goes by its name. */
    if (*meant && !g_str_equal(meant, player->seat->name) &&
        !g_str_equal(meant, visit_keep(visit, situation_tenure(visit->host, player))))
        return reject(visit, 409, "stale", error,
                      "nothing was done: this browser now plays as %s, which it did not when that "
                      "page was loaded; load the page again",
                      player->seat->name);
    return !(is_banned(visit, player->seat->address) ||
             (player->stand_in && is_banned(visit, player->stand_in->address))) ||
           reject(visit, 403, "banned", error, "your address is banned from this server");
}

gboolean admission_charge(Visit *visit, GError **error)
{
    const Player *player = visit->player;
    int limit = visit->site->config->limits.web_requests;
    /* A salt tells one practice game from another. No stand-in uses up its player's count. */
    g_autofree char *what =
        player ? g_strdup_printf("work for %s %lld %d", player->hosted->salt,
                                 (long long)player->seat->id, player->stand_in != NULL)
               : g_strconcat("work for ", visit->client, NULL);
    int wait = throttle_take(visit->site->throttle, what, (Rate){limit, HOUR});

    if (!wait)
        return TRUE;
    respond_header(visit, "Retry-After", "%d", wait);
    return fail_counted(error, EX_TEMPFAIL,
                        "you may ask for %d reports, checks and simulations an hour; try again in "
                        "%d seconds",
                        limit, limit, wait);
}
