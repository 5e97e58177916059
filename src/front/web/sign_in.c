/* The form for signing in, its password, and signing out. */
#include "sign_in.h"

#include "galaxy/service/devices.h"
#include "galaxy/service/lookup.h"
#include "galaxy/service/proofs.h"
#include "identify.h"
#include "markup.h"
#include "router.h"

enum { NEXT_BYTES_MAX = 300 };

/* ---- Where to go afterwards ---- */

static const char *local_path(const char *path)
{
    return path && strlen(path) <= NEXT_BYTES_MAX &&
                   g_regex_match_simple("\\A/(?!/)[-A-Za-z0-9_.~/?&=%+]*\\z", path, 0, 0)
               ? path
               : "";
}

const char *sign_in_next(const Visit *visit)
{
    return local_path(g_str_equal(visit->method, "POST") ? visit_field(visit, "next")
                                                         : visit_query(visit, "next"));
}

const char *sign_in_path(Visit *visit, const char *next)
{
    g_autofree char *escaped = g_uri_escape_string(next, "/", FALSE);

    return visit_keep(visit, g_strconcat("/sign-in", *next ? "?next=" : "", escaped, NULL));
}

/* The game whose page that is; or empty. */
static const char *game_of(Visit *visit, const char *path)
{
    const char *name = g_str_has_prefix(path, "/play/") ? path + strlen("/play/") : "";

    return visit_keep(visit, g_strndup(name, strcspn(name, "/?")));
}

static const char *requested_page(Visit *visit)
{
    GString *page = g_string_new(visit->path);
    GHashTableIter query;
    void *name, *value;

    g_hash_table_iter_init(&query, visit->query);
    for (char sign = '?'; g_hash_table_iter_next(&query, &name, &value); sign = '&') {
        g_string_append_uri_escaped(g_string_append_c(page, sign), name, NULL, FALSE);
        g_string_append_uri_escaped(g_string_append_c(page, '='), value, NULL, FALSE);
    }
    const char *whole = local_path(visit_keep(visit, g_string_free(page, FALSE)));

    return *whole ? whole : local_path(visit->path);
}

const char *sign_in_this_page(Visit *visit)
{
    if (!g_str_equal(visit->method, "POST"))
        return requested_page(visit);
    char *path = g_strdup(visit->path);

    while (strchr(path, '/') && !router_has_page(path))
        *strrchr(path, '/') = '\0';
    return local_path(visit_keep(visit, path));
}

/* ---- The form ---- */

static void address_form(Visit *visit, const char *next)
{
    markup_form(visit, "/sign-in/address");
    markup_hidden(visit, "next", next);
    markup_field(visit,
                 (FormField){.name = "address",
                             .label = worded(visit, "Your mail address"),
                             .type = "email",
                             .hint = worded(visit, "The one that gets your reports. A link and a "
                                                   "code go there, and open all your games."),
                             .autocomplete = "email"});
    markup_submit(visit, worded(visit, "Mail me a code"));
}

static void password_form(Visit *visit, const char *next)
{
    markup(visit, "<h2>%s</h2>\n", worded(visit, "Or with a password"));
    markup_form(visit, "/sign-in/password");
    markup_hidden(visit, "next", next);
    markup_field(visit,
                 (FormField){.name = "game",
                             .label = worded(visit, "Game"),
                             .value = *visit_field(visit, "game") ? NULL : game_of(visit, next),
                             .autocomplete = "username"});
    markup_field(visit, (FormField){.name = "password",
                                    .label = worded(visit, "Password"),
                                    .type = "password",
                                    .hint = worded(visit, "The one that your orders by mail have."),
                                    .autocomplete = "current-password"});
    markup_submit(visit, worded(visit, "Sign in"));
}

gboolean sign_in_form(Visit *visit, const char *next, const GError *refusal, const char *notice)
{
    frame_begin(visit, worded(visit, MEANING("title", "Sign in")), NULL);
    markup_error(visit, refusal);
    if (notice)
        markup(visit, "<p class=\"notice\">%s</p>\n", notice);
    address_form(visit, next);
    password_form(visit, next);
    if (visit->device)
        markup(visit, "<p><a href=\"/sign-out\">%s</a></p>\n", worded(visit, "Sign out"));
    return frame_end(visit);
}

void sign_in_refuse(Visit *visit, const GError *refusal)
{
    if (!visit->response.status)
        visit->response.status = error_status(refusal) == EX_TEMPFAIL ? 429 : 400;
}

gboolean sign_in_page(Visit *visit, const char *next, const GError *refusal)
{
    sign_in_refuse(visit, refusal);
    return sign_in_form(visit, next, refusal, NULL);
}

static const char *standing_in(Visit *visit, const char *game)
{
    g_autoptr(HostedGame) hosted = lookup_game(visit->host, game, NULL);
    g_autoptr(Player) player = devices_player(visit->host, visit->device, game);

    if (!hosted)
        return worded(visit, "This server has no game of that name.");
    if (player && player->stand_in)
        return worded(visit, "This browser is signed in to %s as a stand-in for %s.", game,
                      player->seat->name);
    if (player)
        return worded(visit, "This browser is signed in to %s as %s.", game, player->seat->name);
    if (visit->device)
        return worded(visit, "This browser is signed in, but not to %s.", game);
    return worded(visit, "Sign in to open %s. This browser then stays signed in.", game);
}

static gboolean show_form(Visit *visit, G_GNUC_UNUSED GError **error)
{
    const char *next = sign_in_next(visit), *game = game_of(visit, next);

    return sign_in_form(visit, next, NULL, *game ? standing_in(visit, game) : NULL);
}

gboolean sign_in_demand(Visit *visit)
{
    if (!g_str_equal(visit->method, "POST"))
        return respond_redirect(visit, "%s", sign_in_path(visit, requested_page(visit)));
    const char *game = visit_part(visit, "game");
    const char *next = game ? visit_keep(visit, g_strconcat("/play/", game, NULL)) : "";
    g_autoptr(GError) refusal = error_new(
        EX_DATAERR, message_of("nothing was done, because this browser is not signed in to that "
                               "game; sign in, and do it again"));

    /* The fields of the other form are not for this one. */
    g_hash_table_remove_all(visit->form);
    return sign_in_page(visit, local_path(next), refusal);
}

/* ---- By password ---- */

/* A phone begins a word with a capital. */
static const char *game_as_meant(Visit *visit, const char *typed)
{
    g_autoptr(GPtrArray) games = lookup_games(visit->host);
    const char *meant = typed;

    FOR_EACH (const HostedGame, hosted, games) {
        if (g_str_equal(hosted->name, typed))
            return typed;
        if (g_ascii_strcasecmp(hosted->name, typed) == 0)
            meant = hosted->name;
    }
    return visit_keep(visit, g_strdup(meant));
}

static gboolean sign_in_by_password(Visit *visit, G_GNUC_UNUSED GError **error)
{
    const char *next = sign_in_next(visit);
    g_autoptr(GError) refusal = NULL;

    if (!identify_guess(visit, &refusal))
        return sign_in_page(visit, next, refusal);
    g_autoptr(Player) player =
        login_race(visit->host, game_as_meant(visit, visit_word(visit, "game")),
                   visit_word(visit, "password"), visit->client);

    if (!player) {
        reject(visit, 401, "unknown", &refusal,
               "the game or the password is wrong. Capital and small letters differ in a password");
        return sign_in_page(visit, next, refusal);
    }
    identify_guess_was_right(visit);
    identify_sign_in(visit, player->seat, player->stand_in);
    /* The page of another game would only lead back here. */
    const char *game = player->hosted->name, *wanted = game_of(visit, next);

    return *next && (!*wanted || g_str_equal(wanted, game))
               ? respond_redirect(visit, "%s", next)
               : respond_redirect(visit, "/play/%s", game);
}

/* ---- Signing out ---- */

static gboolean show_sign_out(Visit *visit, G_GNUC_UNUSED GError **error)
{
    if (!visit->device) {
        frame_begin(visit, worded(visit, "Signed out"), NULL);
        markup_paragraph(visit, worded(visit, "This browser is not signed in to any game."));
        markup_link(visit, "/sign-in", worded(visit, "Sign in"));
        return frame_end(visit);
    }
    frame_begin(visit, worded(visit, MEANING("title", "Sign out")), "sign-out.js");
    markup_paragraph(visit, worded(visit, "This browser forgets your games, and any draft that "
                                          "you have not submitted."));
    markup_form(visit, "/sign-out");
    markup_checkbox(visit, "everywhere", worded(visit, "Sign out all my other devices too"), FALSE);
    markup_submit(visit, worded(visit, "Sign out"));
    return frame_end(visit);
}

static gboolean sign_out(Visit *visit, G_GNUC_UNUSED GError **error)
{
    identify_sign_out(visit, *visit_field(visit, "everywhere") != '\0');
    /* The viewer keeps drafts and pages there, which the browser's next user must not find. */
    respond_header(visit, "Clear-Site-Data", "\"storage\"");
    return respond_redirect(visit, "/sign-out");
}

const Route sign_in_routes[] = {
    {"GET", "/sign-in", FOR_ANYBODY, 0, show_form},
    {"POST", "/sign-in/password", FOR_ANYBODY, WRITES, sign_in_by_password},
    {"POST", "/sign-in/address", FOR_ANYBODY, WRITES, sign_in_ask},
    {"GET", "/sign-in/code", FOR_ANYBODY, 0, sign_in_code_page},
    {"POST", "/sign-in/code", FOR_ANYBODY, WRITES, sign_in_by_code},
    {"GET", PROOF_LINK_PATH, FOR_ANYBODY, 0, sign_in_link_page},
    {"POST", PROOF_LINK_PATH, FOR_ANYBODY, WRITES, sign_in_by_link},
    {"GET", "/sign-out", FOR_ANYBODY, 0, show_sign_out},
    {"POST", "/sign-out", FOR_ANYBODY, WRITES, sign_out},
    {"GET", "/play/{game}/address", FOR_SEAT, NO_STAND_IN, address_page},
    {"POST", "/play/{game}/address", FOR_SEAT, WRITES | NO_STAND_IN, address_ask},
    {"GET", "/play/{game}/address/code", FOR_SEAT, NO_STAND_IN, address_code_page},
    {"POST", "/play/{game}/address/code", FOR_SEAT, WRITES | NO_STAND_IN, address_confirm},
    {0},
};
