/* Signing in and out. */
#include "identify.h"

static gboolean sign_in_by_password(Visit *visit, GError **error)
{
    g_autoptr(Player) player = login_race(visit->host, visit_word(visit, "game"),
                                          visit_word(visit, "password"), visit->client);

    if (!player)
        return reject(visit, 401, "unknown", error, "the game or the password is wrong");
    identify_sign_in(visit, player->seat);
    return respond_redirect(visit, "/play/%s", player->hosted->name);
}

const Route sign_in_routes[] = {
    {"POST", "/sign-in/password", FOR_ANYBODY, WRITES, sign_in_by_password},
    {0},
};
