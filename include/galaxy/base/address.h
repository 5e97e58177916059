/* Mail addresses, as bare local@domain. */
#pragma once

#include <glib.h>

/* Whether this is one plain address that is safe in a header, an SMTP envelope and an argument. */
gboolean address_is_valid(const char *address);

/* Whether the local part is one that mail systems and list servers use: never answer those. */
gboolean address_is_robot(const char *address);

/* Addresses are compared without regard to case. */
gboolean address_equal(const char *a, const char *b);
