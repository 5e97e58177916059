/* Confirmation codes, which prove who reads an address. */
#pragma once

#include "galaxy/service/host.h"

/* What waits for a code. Stored letters. */
typedef enum { CODE_FOR_JOINING = 'J', CODE_FOR_COMMANDS = 'G' } CodeKind;

/* A new code that works once, for two days. The database holds neither the code nor, in readable
 * form, what waits for it, which may include a password. */
char *code_issue(Host *host, CodeKind kind, const char *waiting);

/* What waited for a code as a person typed it. A wrong one counts as a failed login of `client`. */
char *code_redeem(Host *host, const char *code, const char *client, CodeKind *kind, GError **error);
