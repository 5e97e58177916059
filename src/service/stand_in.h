/* What the services do for stand-ins, beside galaxy/service/stand_ins.h. */
#pragma once

#include "envelope.h"
#include "galaxy/service/ordering.h"
#include "galaxy/service/stand_ins.h"

/* ---- stand_in.c: beginning and ending ---- */

/* Carries out an order's O TEMPPASS commands, and leaves the new passwords in its receipt. */
void stand_ins_follow_order(Host *host, const HostedGame *hosted, const Seat *seat,
                            Receipt *receipt);

/* Each ends some for good: all of a seat, and those of a game whose last turn has been run. */
void stand_ins_end(Host *host, const HostedGame *hosted, const Seat *seat);
void stand_ins_expire(Host *host, const HostedGame *hosted);

/* Before an address is erased: ends those that have it. It adds to the game master's `news`. */
void stand_ins_forget(Host *host, const char *address, Message *news);

/* A paragraph that lists a seat's, for its player; NULL if it has none. */
Message *stand_ins_listing(Host *host, const Seat *seat);

/* Refuses a stand-in's order for a turn in which it may give none. */
gboolean stand_in_check_order(const Player *player, int turn, GError **error);

/* Adds to a journal's entry which stand-in gave the order, if one did; and reads that id, or 0. */
GString *stand_in_sign(GString *entry, const StandIn *stand_in);
gint64 stand_in_signature(const char *entry);

/* ---- stand_in_mail.c ---- */

/* Mails the player the passwords that an order has issued, and each new address its code. */
void stand_ins_mail_issued(Host *host, const HostedGame *hosted, const Receipt *receipt);

/* As stand_in_answer, but it only composes. The envelope is empty if there is nowhere to write. */
Envelope stand_in_compose(Host *host, Post post, const char *sender);

/* The protocol of a stand-in's order, which is `worded`: for the stand-in, and for the player. */
void stand_in_compose_protocol(Host *host, const Receipt *receipt, Submission order, Post post,
                               Envelope letters[2]);

/* The paragraph that ends what its address gets unasked. */
Message *stand_in_footer(const StandIn *stand_in);

/* The address has sent #stop. Returns lines for it on the stand-ins whose mail that ends. */
Message *stand_ins_stop(Host *host, const char *address);

/* ---- stand_in_secrets.c ---- */

/* order_redact, and the seat's other passwords are blanked too. `kept`: it is no check. */
char *stand_ins_redact(Host *host, const Player *player, const char *text, gboolean kept);

/* A copy of an order for its reader. `giver` is the id of the stand-in that gave it, or 0. Of
 * another's, a stand-in gets only the commands that are about the galaxy, without addresses. */
char *stand_in_screen(const StandIn *reader, gint64 giver, const char *commands);
