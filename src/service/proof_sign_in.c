/* Signing in by address. */
#include "galaxy/base/address.h"
#include "galaxy/service/devices.h"
#include "galaxy/service/proofs.h"
#include "guards.h"
#include "proof_codes.h"
#include "roster.h"
#include "secret.h"

enum { TOKEN_LENGTH = 32, FIRST_LETTERS_A_DAY = 3 };

/* Of an address's seats in a game: a living one if there is any, and of those the one that the
 * device has, or else the first. */
static Seat *seat_of(Host *host, const HostedGame *hosted, const char *address, gint64 device)
{
    g_autoptr(GPtrArray) seats = roster_everybody(host, hosted);
    int best = -1, best_rank = -1;

    for (guint i = 0; i < seats->len; i++) {
        const Seat *seat = seats->pdata[i];

        if (!address_equal(seat->address, address))
            continue;
        int rank = 2 * !seat->dead + (store_sign_in_time(host->store, device, seat) != 0);

        if (rank > best_rank) {
            best = (int)i;
            best_rank = rank;
        }
    }
    return best < 0 ? NULL : g_ptr_array_steal_index(seats, (guint)best);
}

/* None for an address that is shut out. */
static GPtrArray *players_at(Host *host, const char *address, gint64 device)
{
    g_autoptr(GPtrArray) games =
        screening_shuts_out(host, address) ? NULL : store_games(host->store);
    GPtrArray *players = g_ptr_array_new_with_free_func((GDestroyNotify)player_free);

    while (games && games->len) {
        g_autoptr(HostedGame) hosted = g_ptr_array_steal_index(games, 0);
        Seat *seat = seat_of(host, hosted, address, device);

        if (seat)
            g_ptr_array_add(players,
                            g_memdup2(&(Player){.hosted = g_steal_pointer(&hosted), .seat = seat},
                                      sizeof(Player)));
    }
    return players;
}

/* ---- Asking ---- */

static Message *letter_text(const Host *host, const Proof *proof)
{
    const char *url = host->config->web.url;
    g_autofree char *escaped = g_uri_escape_string(proof->address, NULL, FALSE);
    Message *text = message_of("Your code for signing in is\n\n    %s\n\n"
                               "Type it on the page where you asked for it. Or open this link,\n"
                               "in any browser:\n\n",
                               proof->code);

    say_plain(text, "%s" PROOF_LINK_PATH "#%s.%s\n\n", url, proof->link, escaped);
    return say_counted(text,
                       "Either works once, within %d minutes, and opens all your games. Do not\n"
                       "forward this letter, and tell nobody the code.\n\n"
                       "If you did not ask for it, do nothing: nobody gets in without it.\n",
                       PROOF_MINUTES, PROOF_MINUTES);
}

/* For an address without a seat the letter is made and undone, so that the work is the same. It is
 * not deferred as strangers' answers are: it would come too late, and it goes only to players. */
static void send_letter(Host *host, const Proof *proof)
{
    g_autoptr(GPtrArray) players = players_at(host, proof->address, 0);
    const Player *first = players->len ? players->pdata[0] : NULL;
    g_autofree char *mailbox = address_mailbox(proof->address);
    g_autofree char *early = g_strconcat("first sign-ins of ", mailbox, NULL);
    /* Whoever keeps asking for one mailbox must not use up the share of all the others. */
    PostKind kind = quota_take(host, early, FIRST_LETTERS_A_DAY, DAY) ? POST_SIGN_IN : POST_PROOF;

    host_begin_step(host);
    post_send(host, (Post){.kind = kind,
                           .to = first ? first->seat->address : proof->address,
                           .subject = message_of("your code for signing in"),
                           .text = letter_text(host, proof),
                           .secret = TRUE});
    host_end_step(host, first != NULL);
}

/* A stranger can use up an address's letters, but only while one of them holds a good link. */
static gboolean may_write(Host *host, const char *address)
{
    return !store_has_link(host->store, address, host->now) ||
           screening_may_write(host, address, ANSWER_SIGN_IN, FALSE);
}

gboolean proofs_ask(Host *host, const char *browser, const char *typed, const char *next,
                    GError **error)
{
    g_autofree char *address = proof_parse_address(typed, error);

    if (!address)
        return FALSE;
    g_autofree char *link = secret_word(TOKEN_LENGTH), *code = proof_new_code();
    Proof proof = {.browser = (char *)browser, .address = address, .next = (char *)next};

    if (may_write(host, address)) {
        proof.link = link;
        proof.code = code;
        send_letter(host, &proof);
    }
    proof_keep(host, proof);
    return TRUE;
}

/* ---- Redeeming ---- */

void opened_free(Opened *opened)
{
    g_ptr_array_unref(opened->players);
    g_free(opened->next);
    g_free(opened);
}

static Opened *open_seats(Host *host, const Proof *proof, gint64 device, GError **error)
{
    g_autoptr(GPtrArray) players = players_at(host, proof->address, device);

    if (!players->len)
        return fail_null(error, EX_DATAERR, "%s no longer has a seat here", proof->address);
    return g_memdup2(&(Opened){g_steal_pointer(&players), g_strdup(proof->next)}, sizeof(Opened));
}

/* The page shows the address that the link names, so that must be the true one. */
static Proof *find_link(Host *host, const char *link)
{
    const char *sign = strchr(link, '#'), *fragment = sign ? sign + 1 : link;
    const char *dot = strchr(fragment, '.');

    if (!dot)
        return NULL;
    g_autofree char *token = g_strndup(fragment, (gsize)(dot - fragment));
    g_autofree char *hash = secret_code_hash(token);
    g_autofree char *address = g_uri_unescape_string(dot + 1, NULL);
    g_autoptr(Proof) proof = store_proof_by_link(host->store, hash, host->now);

    return proof && address_equal(proof->address, address) ? g_steal_pointer(&proof) : NULL;
}

Opened *proofs_redeem_link(Host *host, const char *link, gint64 device, GError **error)
{
    g_autoptr(Proof) proof = find_link(host, link);

    if (!proof) {
        error_take(
            error, EX_DATAERR,
            message_counted("that link is used, cut short, or more than %d minutes old; ask for a "
                            "new letter",
                            PROOF_MINUTES, PROOF_MINUTES));
        return NULL;
    }
    store_use_proof(host->store, proof);
    return open_seats(host, proof, device, error);
}

Opened *proofs_redeem_code(Host *host, const char *browser, const char *typed, gint64 device,
                           const char *client, GError **error)
{
    g_autoptr(Proof) proof = proof_take(host, browser, 0, typed, client, error);

    return proof ? open_seats(host, proof, device, error) : NULL;
}
