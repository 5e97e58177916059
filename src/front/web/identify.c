#include "identify.h"

#include "galaxy/service/devices.h"

#define DEVICE_COOKIE "galaxy"
#define BEARER "Bearer "

enum { COOKIE_LIFE = 400 * DAY };

gboolean identify(Visit *visit, Audience audience, GError **error)
{
    const char *token = visit_cookie(visit, DEVICE_COOKIE), *game = visit_part(visit, "game");
    const char *given = visit_header(visit, "authorization");

    visit->device = token && audience != FOR_PROGRAM ? devices_find(visit->host, token) : 0;
    if (audience == FOR_ANYBODY || (audience == FOR_DEVICE && visit->device))
        return TRUE;
    if (audience == FOR_SEAT)
        visit->player = devices_player(visit->host, visit->device, game);
    else if (audience == FOR_PROGRAM && given && g_str_has_prefix(given, BEARER))
        visit->player = login_peek(visit->host, game, given + strlen(BEARER));
    if (!visit->player)
        return reject(visit, 401, "unknown", error, "the game or the password is wrong");
    visit->base = g_strconcat("/play/", visit->player->hosted->name, NULL);
    return TRUE;
}

gboolean identify_after_refusal(G_GNUC_UNUSED Visit *visit, G_GNUC_UNUSED const Route *route)
{
    return FALSE;
}

void identify_sign_in(Visit *visit, const Seat *seat)
{
    g_autofree char *token = devices_sign_in(visit->host, &visit->device, seat);

    respond_cookie(visit, DEVICE_COOKIE, token, COOKIE_LIFE);
}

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

    if (!wait)
        return TRUE;
    respond_header(visit, "Retry-After", "%d", wait);
    return reject(visit, 429, "too_many", error,
                  "too many wrong passwords or codes have come from your network; try again in a "
                  "few minutes");
}

void identify_guess_was_right(Visit *visit)
{
    throttle_return(visit->site->throttle, guesses_of(visit), guess_rate(visit));
}
