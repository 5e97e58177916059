#include "identify.h"

#include "galaxy/service/devices.h"
#include "galaxy/service/proofs.h"
#include "sign_in.h"

#define DEVICE_COOKIE "galaxy"
#define ASKER_COOKIE "galaxy-asker"
#define BEARER "Bearer "

/* ---- Guesses ---- */

static const char *guesses_of(Visit *visit)
{
    return visit_keep(visit, g_strconcat("guess of ", visit->client, NULL));
}

static Rate guess_rate(const Visit *visit)
{
    return (Rate){visit->site->config->limits.web_guesses, HOUR};
}

gboolean identify_guess(Visit *visit, GError **error)
{
    int wait = throttle_take(visit->site->throttle, guesses_of(visit), guess_rate(visit));
    int minutes = (wait + MINUTE - 1) / MINUTE;

    if (!wait)
        return TRUE;
    respond_header(visit, "Retry-After", "%d", wait);
    return reject_with(
        visit, 429, "too_many", error,
        message_plural(
            "too many wrong passwords or codes have come from your network; try again in %d minute",
            "too many wrong passwords or codes have come from your network; try again in %d "
            "minutes",
            minutes, minutes));
}

void identify_guess_was_right(Visit *visit)
{
    throttle_return(visit->site->throttle, guesses_of(visit), guess_rate(visit));
}

/* ---- Programs ---- */

/* NULL if the request gives none. */
static const char *bearer_password(Visit *visit)
{
    const char *given = visit_header(visit, "authorization");

    if (!given || g_ascii_strncasecmp(given, BEARER, strlen(BEARER)) != 0)
        return NULL;
    return visit_keep(visit, g_strstrip(g_strdup(given + strlen(BEARER))));
}

/* Whether this is done for the first time in an hour for the client's game and password. A program
 * that goes on with its old password is not guessing, and must not shut out the new one. */
static gboolean is_news(Visit *visit, const char *deed)
{
    g_autofree char *whole = g_strjoin("\n", deed, visit->client, visit_part(visit, "game"),
                                       bearer_password(visit), NULL);
    g_autofree char *key = g_compute_checksum_for_string(G_CHECKSUM_SHA256, whole, -1);

    return !throttle_take(visit->site->throttle, key, (Rate){1, HOUR});
}

/* In one step, so that right passwords take no room from each other, however many come at once. */
static gboolean settle_guess(Visit *visit, gboolean right, GError **error)
{
    static GMutex step;
    G_GNUC_UNUSED g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&step);

    if (!identify_guess(visit, error))
        return FALSE;
    if (right || !is_news(visit, "count"))
        identify_guess_was_right(visit);
    return TRUE;
}

static Player *program_of(Visit *visit, GError **error)
{
    const char *password = bearer_password(visit);
    g_autoptr(Player) player =
        password ? login_peek(visit->host, visit_part(visit, "game"), password) : NULL;

    if (password && !settle_guess(visit, player != NULL, error))
        return NULL;
    if (player)
        return g_steal_pointer(&player);
    respond_header(visit, "WWW-Authenticate", "Bearer realm=\"galaxy\"%s",
                   password ? ", error=\"invalid_token\"" : "");
    reject_with(visit, 401, "unknown", error,
                password ? message_of("the game or the password is wrong")
                         : message_of("give your race's password in the header "
                                      "Authorization: Bearer PASSWORD"));
    return NULL;
}

static void note_wrong_password(Visit *visit)
{
    if (visit->response.status != 401 || !bearer_password(visit) || !is_news(visit, "log"))
        return;
    host_begin(visit->host, WRITING);
    login_count_failure(visit->host, visit->client);
    host_commit(visit->host, NULL);
}

/* ---- Browsers ---- */

static gboolean identify_browser(Visit *visit, Audience audience, GError **error)
{
    const char *token = visit_cookie(visit, DEVICE_COOKIE);

    visit->device = token ? devices_find(visit->host, token) : 0;
    /* What is for anybody may be cached, and must not carry the token. */
    if (audience == FOR_ANYBODY)
        return TRUE;
    if (!visit->device)
        return reject(visit, 401, "signed_out", error, "this browser is not signed in");
    if (devices_renew(visit->host, visit->device))
        respond_cookie(visit, DEVICE_COOKIE, token, DEVICE_LIFE);
    if (audience == FOR_DEVICE)
        return TRUE;
    visit->player = devices_player(visit->host, visit->device, visit_part(visit, "game"));
    return visit->player ||
           reject(visit, 401, "signed_out", error, "this browser is not signed in to that game");
}

gboolean identify(Visit *visit, Audience audience, GError **error)
{
    if (audience == FOR_PROGRAM ? !(visit->player = program_of(visit, error))
                                : !identify_browser(visit, audience, error))
        return FALSE;
    if (visit->player)
        visit->base = g_strconcat("/play/", visit->player->hosted->name, NULL);
    return TRUE;
}

gboolean identify_after_refusal(Visit *visit, const Route *route)
{
    if (route->audience == FOR_PROGRAM)
        note_wrong_password(visit);
    else if (!(route->flags & SPEAKS_JSON))
        return sign_in_demand(visit);
    return FALSE;
}

void identify_sign_in(Visit *visit, const Seat *seat, const StandIn *stand_in)
{
    const char *token =
        visit_keep(visit, devices_sign_in(visit->host, &visit->device, seat, stand_in));

    respond_cookie(visit, DEVICE_COOKIE, token, DEVICE_LIFE);
}

void identify_sign_in_all(Visit *visit, const GPtrArray *players)
{
    const char *token = NULL;

    FOR_EACH (const Player, player, players)
        token = visit_keep(
            visit, devices_sign_in(visit->host, &visit->device, player->seat, player->stand_in));
    respond_cookie(visit, DEVICE_COOKIE, token, DEVICE_LIFE);
}

void identify_sign_out(Visit *visit, gboolean everywhere)
{
    devices_sign_out(visit->host, visit->device, everywhere);
    visit->device = 0;
    respond_cookie(visit, DEVICE_COOKIE, NULL, 0);
    respond_cookie(visit, ASKER_COOKIE, NULL, 0);
}

const char *identify_asker(const Visit *visit)
{
    const char *token = visit_cookie(visit, ASKER_COOKIE);

    /* It is sent back in a header. */
    return token && g_regex_match_simple("\\A[0-9a-f]{64}\\z", token, 0, 0) ? token : NULL;
}

const char *identify_new_asker(Visit *visit)
{
    const char *token = identify_asker(visit);

    if (!token)
        token = visit_keep(visit, proofs_new_browser());
    respond_cookie(visit, ASKER_COOKIE, token, PROOF_LIFE);
    return token;
}
