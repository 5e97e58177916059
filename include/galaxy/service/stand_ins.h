/* Stand-ins: the second passwords of O TEMPPASS. docs/seats.md says what one may do. */
#pragma once

#include "galaxy/service/access.h"

/* Refuses (EX_NOPERM) a stand-in what only the seat's own player may do. */
gboolean stand_in_check_owner(const Player *player, GError **error);

/* A seat's StandIns, oldest first. */
GPtrArray *stand_ins_of(Host *host, const Seat *seat);

/* A sentence for the seat's player: how long it lasts, and whether it gets mail. */
Message *stand_in_describe(const StandIn *stand_in);

/* Answers a letter that `post.stand_in` has sent: at its confirmed address, or else at the
 * `sender`, within the limits on letters to strangers. */
void stand_in_answer(Host *host, Post post, const char *sender);

/* With what waited for a CODE_FOR_STAND_IN: the race's reports go to its address too. */
gboolean stand_in_confirm(Host *host, const char *waiting, GError **error);

/* Whether an address's mailbox is any stand-in's; and the code by which #stop ends their mail. */
gboolean stand_in_has_address(Host *host, const char *address);
char *stand_in_issue_stop_code(Host *host, const char *address);
