/* Passwords and codes. */
#include "galaxy/base/language.h"
#include "galaxy/base/text.h"
#include "galaxy/service/access.h"
#include "galaxy/service/post.h"
#include "galaxy/store/stand_ins.h"
#include "galaxy/store/strangers.h"
#include "guards.h"
#include "secret.h"

enum { REFUSALS_AN_HOUR = 5 };

Player *login_peek(Host *host, const char *game, const char *password)
{
    g_autoptr(HostedGame) hosted = store_find_game(host->store, game);
    g_autofree char *hash = hosted ? password_hash(hosted->salt, password) : NULL;
    Seat *seat = hosted ? store_seat_by_password(host->store, hosted, hash) : NULL;
    g_autoptr(StandIn) stand_in =
        hosted && !seat ? store_stand_in_by_password(host->store, hosted, hash) : NULL;

    if (stand_in)
        seat = store_seat_of_stand_in(host->store, stand_in);
    if (!seat)
        return NULL;
    Player *player = g_new(Player, 1);

    *player =
        (Player){g_steal_pointer(&hosted), seat, g_strdup(password), g_steal_pointer(&stand_in)};
    return player;
}

Player *login_race(Host *host, const char *game, const char *password, const char *client)
{
    Player *player = login_peek(host, game, password);

    if (!player)
        login_count_failure(host, client);
    return player;
}

void player_free(Player *player)
{
    hosted_game_free(player->hosted);
    seat_free(player->seat);
    g_free(player->password);
    g_clear_pointer(&player->stand_in, stand_in_free);
    g_free(player);
}

gboolean login_count_request(Host *host, const Player *player, GError **error)
{
    int limit = host->config->limits.race_letters;
    g_autofree char *what = g_strdup_printf(
        "letter of %s%lld", player->stand_in ? "a stand-in of " : "", (long long)player->seat->id);
    g_autofree char *refusal = g_strconcat("refusal of a ", what, NULL);

    if (quota_take(host, what, limit, HOUR))
        return TRUE;
    /* Answering every one would keep a runaway program going, and use up the send rate. */
    if (quota_take(host, refusal, REFUSALS_AN_HOUR, HOUR))
        return fail_counted(
            error, EX_TEMPFAIL,
            "a race may send %d letters an hour; send this one again later. Further "
            "letters in this hour may get no answer",
            limit, limit);
    host_log(host, "dropped a letter of %s in %s: too many within an hour", player->seat->name,
             player->hosted->name);
    return FALSE;
}

void login_count_failure(Host *host, const char *client)
{
    int limit = host->config->limits.failed_logins;

    host_log(host, "failed login from %s", client);
    store_tally(host->store, "failed login", host->now);
    if (quota_has_room(host, "failed login", limit, HOUR) ||
        !quota_take(host, "alert of failed logins", 1, HOUR))
        return;
    post_tell_gm(host, message_of("many failed logins"),
                 message_counted(
                     "%d logins have failed within an hour; somebody may be guessing passwords.\n"
                     "The command 'log' shows the senders, and 'ban ADDRESS' shuts one out.\n",
                     limit, limit));
}

static char *hash_of_words(GStrv words)
{
    g_autofree char *text = g_strjoinv(" ", words);

    return password_hash("", text);
}

/* Hashes are compared, so that the time taken tells nothing of the password. */
gboolean login_is_gm_password(const Host *host, GStrv words)
{
    g_auto(GStrv) right = text_words(host->config->gm_password, NULL);
    g_autofree char *given_hash = hash_of_words(words), *right_hash = hash_of_words(right);

    return g_str_equal(given_hash, right_hash);
}

void login_alert_of_sender(Host *host, const char *sender)
{
    if (quota_take(host, "alert of the password", 1, HOUR))
        post_tell_gm(host, message_of("your password came from another address"),
                     message_of("A letter from %s gave your password, and was refused.\n\n"
                                "If that is you, add the address to [gm] senders in the "
                                "configuration.\nIf not, change [gm] password.\n",
                                sender));
}

/* Whoever gets a game's mail unasked may not look at it for weeks. */
enum { CODE_LENGTH = 12, CODE_LIFE = 2 * DAY, STOP_CODE_LIFE = 60 * DAY };

/* What waits for a code starts with its kind; or with this, and a line with the asker's language.
 */
#define LANGUAGE_TAG "@"

char *code_issue(Host *host, CodeKind kind, const char *waiting)
{
    char *code = secret_capitals(CODE_LENGTH);
    g_autofree char *hash = secret_code_hash(code);
    g_autofree char *tagged =
        host->asker ? g_strdup_printf(LANGUAGE_TAG "%s\n%c%s", host->asker->code, kind, waiting)
                    : g_strdup_printf("%c%s", kind, waiting);
    g_autofree char *sealed = secret_seal(code, tagged);

    store_add_code(host->store, hash, sealed,
                   host->now + (kind == CODE_FOR_STOPPING ? STOP_CODE_LIFE : CODE_LIFE));
    return code;
}

void code_follow_letter(Host *host, const char *code)
{
    g_autofree char *hash = secret_code_hash(code);

    store_link_code(host->store, hash);
}

char *code_redeem(Host *host, const char *code, const char *client, CodeKind *kind, GError **error)
{
    g_autofree char *tidy = g_ascii_strup(code, (gssize)strcspn(code, ".,;!"));
    g_autofree char *hash = secret_code_hash(tidy);
    g_autofree char *sealed = store_take_code(host->store, hash, host->now);
    g_autofree char *tagged = sealed ? secret_unseal(tidy, sealed) : NULL;

    if (!tagged) {
        login_count_failure(host, client);
        return fail_null(error, EX_NOPERM, "that code is wrong, used or more than two days old");
    }
    char *rest = tagged;

    if (g_str_has_prefix(tagged, LANGUAGE_TAG))
        host->asker = language_find(strsep(&rest, "\n") + strlen(LANGUAGE_TAG));
    *kind = (CodeKind)rest[0];
    return g_strdup(rest + 1);
}
