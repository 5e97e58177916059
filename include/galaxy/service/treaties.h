/* Proposing a treaty. All else that is done to one is a command, for ordering.h. Either way the
 * other parties are told by letter. */
#pragma once

#include "galaxy/service/access.h"

/* Proposes a text to races, named as they were typed and ending with NULL, and returns the author's
 * number of the treaty. The Player's password, if it has it, and all addresses are blanked. It is
 * not the turn's order, and leaves @ AWAY alone. `receipt` is set to paragraphs for the author,
 * which are not mailed. The caller counts the request. */
int treaties_propose(Host *host, const Player *player, const char *const *races, const char *text,
                     Message **receipt, GError **error);
