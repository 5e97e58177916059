/* Whom the server listens to and writes to, before anybody has logged in. */
#pragma once

#include "galaxy/service/host.h"

gboolean screening_is_banned(Host *host, const char *address);

/* Remembers the fingerprint of something that has come in; FALSE if it has come before. */
gboolean screening_is_new(Host *host, const char *fingerprint);

/* Whether an address that has not logged in may get another letter. If so it is counted, and if not
 * that is logged. `spam`: what asks for the letter has been flagged by a filter. */
gboolean screening_may_write(Host *host, const char *address, gboolean spam);

/* Whether it may be told once more today that it has asked for nothing. If so it is counted. */
gboolean screening_may_prompt(Host *host, const char *address);
