/* Whom the server listens to and writes to, before anybody has logged in. */
#pragma once

#include "galaxy/service/host.h"

/* Why something that has come in is to be ignored, for the log; or NULL. Its fingerprint is
 * remembered, so that it is ignored if it comes again. */
const char *screening_cause_to_drop(Host *host, const char *sender, const char *fingerprint);

/* Whether an address that has not logged in may get another letter. If so it is counted, and if not
 * that is logged. `spam`: what asks for the letter has been flagged by a filter. */
gboolean screening_may_write(Host *host, const char *address, gboolean spam);

/* The same without counting: to be asked before costly work that could end only in such a letter.
 */
gboolean screening_has_room(Host *host, const char *address, gboolean spam);

/* Whether it may be told once more today that it has asked for nothing. If so it is counted. */
gboolean screening_may_prompt(Host *host, const char *address);
