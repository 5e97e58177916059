/* What the programs share: their options, the host, and standard error. */
#pragma once

#include "galaxy/service/host.h"

/* Takes -c, --help, --version and the program's own options off the front of a command line.
 * Returns the words that are left, or exits. `config` gets the file that -c named, or NULL. With
 * NULL `options`, all from the first word on is left alone. */
GStrv program_start(char **argv, const char *usage, const char *summary, const char *details,
                    const GOptionEntry *options, char **config);

/* Opens the host, with its warnings and its progress going to standard error. */
Host *program_open(const char *config, GError **error);
Host *program_open_with(Config *config, GError **error);

/* Prints "program: line" on standard error. */
void program_warn(const char *line);

/* The same for an error, and for a mistake in the command line. They return the exit status. */
int program_complain(const GError *error);
int program_misused(const char *cause);

/* Sends what waits in the outbox, or complains and returns FALSE. What cannot leave now is safe
 * there, so the work that queued it still counts as done. */
gboolean program_flush(Host *host);
