/* The one error domain. A message names the cause and the place, and has no final full stop. */
#pragma once

#include <glib.h>
#include <sysexits.h>

/* The code of a GALAXY_ERROR is the status that a program exits with because of it. */
#define GALAXY_ERROR (galaxy_error_quark())
GQuark galaxy_error_quark(void);

/* Sets the error, as g_set_error does. */
void error_set(GError **error, int status, const char *format, ...) G_GNUC_PRINTF(3, 4);

/* The same as an expression that is FALSE, for `return fail(error, EX_DATAERR, ...)`. */
#define fail(...) (error_set(__VA_ARGS__), FALSE)

/* The exit status for any error; those of other domains count as EX_IOERR. */
int error_status(const GError *error);
