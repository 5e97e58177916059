/* Secrets that the host makes, and texts that it keeps without being able to read them. */
#pragma once

#include "galaxy/service/host.h"

/* Letters and digits from the system's secure source, none of them easily misread. */
char *secret_word(int length);

/* 256 random bits. */
char *secret_seed(void);

/* Text that only `key` opens; and the text again, or NULL for another key. */
char *secret_seal(const char *key, const char *text);
char *secret_unseal(const char *key, const char *sealed);

/* A new code that works once, for two days. The database holds neither the code nor, in readable
 * form, what waits for it, which may include a password. */
char *code_issue(Host *host, const char *waiting);

/* What waited for a code as a person typed it, or NULL. */
char *code_redeem(Host *host, const char *code);
