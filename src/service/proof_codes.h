/* The short codes of proofs.h. A `seat` is an id, or 0 for signing in. */
#pragma once

#include "galaxy/service/host.h"
#include "galaxy/store/devices.h"

/* An address as it was typed, in the form in which it is kept; or a refusal. */
char *proof_parse_address(const char *typed, GError **error);

/* A new code, in groups as a letter shows it. */
char *proof_new_code(void);

/* Keeps a proof, of which `browser`, `link` and `code` are given in the clear. */
void proof_keep(Host *host, Proof proof);

/* The Proof whose code this is, which is then used up. */
Proof *proof_take(Host *host, const char *browser, gint64 seat, const char *typed,
                  const char *client, GError **error);
