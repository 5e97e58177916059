/* A server's first configuration. */
#pragma once

#include "galaxy/service/config.h"

/* Each is one line of UTF-8. All but the two addresses may be NULL, for a default or for none. */
typedef struct {
    const char *address, *gm_address;
    const char *gm_password, *database;
    const char *send, *fetch;    /* URLs */
    const char *user, *password; /* the login for both */
} Setup;

gboolean setup_sends_by_smtp(const Setup *setup);

/* Writes a new file that only its owner can read, and returns what it configures. */
Config *setup_write(const Setup *setup, const char *path, GError **error);
