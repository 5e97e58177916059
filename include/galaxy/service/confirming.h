/* What a stranger asks for in the name of an address: a seat, a place as a standby player, or to
 * take those back. A letter with a code goes to the address, and nothing is done until the code
 * comes back. Only that letter tells what the address has already: who plays is a secret. */
#pragma once

#include "galaxy/service/access.h"
#include "galaxy/service/joining.h"

/* Whether a text starts as our letter goes on after its #confirm line, in any language. A reply
 * that does is a robot's echo. */
gboolean confirming_is_echo(const char *text);

/* ---- The letters, for a front that posts them itself. Each takes its Messages over. ---- */

/* The text of a refusal: that nothing was done, and then the sentence that says why. */
Message *nothing_done(Message *why);

/* A code, below a text that says what waits for it. */
Post confirming_letter(const char *to, Message *text, const char *code);

/* Those texts. `game` may be NULL, and `things` is from withdrawal_list. */
Message *confirming_describe_application(const Applicant *applicant);
Message *confirming_describe_standby(const char *game);
Message *confirming_describe_withdrawal(Message *things);

/* In place of a code. */
Post confirming_has_joined(const Applicant *applicant);
Post confirming_nothing_to_withdraw(const char *to);

/* ---- From a form. The letter also links to CONFIRMING_PAGE, with the code in the fragment. It
 * counts against the mailbox's answers, and past those nothing is sent and nothing said. ---- */

#define CONFIRMING_PAGE "/confirm"

gboolean confirming_ask_to_join(Host *host, const Application *application, const char *client,
                                GError **error);
gboolean confirming_ask_to_stand_by(Host *host, const char *typed, const char *game,
                                    GError **error);
gboolean confirming_ask_to_withdraw(Host *host, const char *typed, const char *game,
                                    GError **error);

typedef enum {
    CONFIRMED_NOTHING, /* the code is wrong, or not for one of these three */
    CONFIRMED_IN_VAIN, /* it is right, but what waited for it is refused */
    CONFIRMED_SEAT,
    CONFIRMED_APPLICATION, /* which waits for the game master */
    CONFIRMED_STANDBY,
    CONFIRMED_WITHDRAWAL,
} Confirmed;

/* Does what waited for a code. The first two outcomes set the error, and CONFIRMED_SEAT sets `seat`
 * to the one that the address has got. */
Confirmed confirming_redeem(Host *host, const char *code, const char *client, Seat **seat,
                            GError **error);
