/* The way in by mail. Nothing here sends: the answers wait in the outbox. */
#pragma once

#include "galaxy/service/host.h"

/* Handles one letter in a transaction of its own. FALSE: nothing was changed, and the letter must
 * be delivered again. */
gboolean letters_handle(Host *host, GBytes *raw, GError **error);

/* Does so for each letter in the mailbox. FALSE if any may still wait there, also because another
 * program is fetching (only then EX_UNAVAILABLE). */
gboolean letters_fetch(Host *host, GError **error);
