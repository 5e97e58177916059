/* Mailed links and codes, by which a browser shows that its user reads an address: to sign in, and
 * to move a seat's mail there.
 *
 * `browser` is a token that the front keeps for the browser that asks, or NULL if it has none. A
 * code works only together with it. `client` is who has asked, for the log. */
#pragma once

#include "galaxy/service/access.h"

enum { PROOF_MINUTES = 15, PROOF_LIFE = PROOF_MINUTES * MINUTE };

/* The path of a mailed link. Its fragment is the token, a dot, and the escaped address. */
#define PROOF_LINK_PATH "/sign-in/link"

char *proofs_new_browser(void);

/* The address for whose code the browser waits, to move the seat or, if that is NULL, to sign in;
 * or NULL. `next`, which may be NULL, gets what was given to proofs_ask. */
char *proofs_awaited(Host *host, const char *browser, const Seat *seat, char **next);

/* ---- Signing in ---- */

/* Mails a link and a code, if the address has a seat. It refuses only what is no address, so that
 * nobody learns who plays. `next` is kept for the front. */
gboolean proofs_ask(Host *host, const char *browser, const char *typed, const char *next,
                    GError **error);

/* What a link or a code opens. */
typedef struct {
    GPtrArray *players; /* at least one, and at most one a game */
    char *next;
} Opened;

void opened_free(Opened *opened);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Opened, opened_free)

/* Each uses up all the links and codes that the same browser has asked for that address. `link` is
 * whole, or its fragment. Of two seats in a game, `device` keeps the one that it has. */
Opened *proofs_redeem_link(Host *host, const char *link, gint64 device, GError **error);
Opened *proofs_redeem_code(Host *host, const char *browser, const char *typed, gint64 device,
                           const char *client, GError **error);

/* ---- A new address ---- */

/* Refuses a race that can give no O ADDR. */
gboolean proofs_check_movable(const Host *host, const Player *player, GError **error);

/* Mails a code to the new address. */
gboolean proofs_ask_to_move(Host *host, const Player *player, const char *browser,
                            const char *typed, GError **error);

/* With that code: gives the O ADDR, which ends all the seat's sign-ins. */
gboolean proofs_move(Host *host, const Player *player, const char *browser, const char *typed,
                     const char *client, GError **error);
