/* What the three programs do. Each function returns an exit status, having printed any error. */
#pragma once

#include <glib.h>

/* Takes -c, --help, --version and the program's own options off the front of a command line.
 * Returns the words that are left, or exits. `config` gets the file that -c named, or NULL. With
 * NULL `options`, all from the first word on is left alone. */
GStrv program_start(char **argv, const char *usage, const char *summary, const char *details,
                    const GOptionEntry *options, char **config);

/* Complains of the command line. */
int program_misused(const char *cause);

/* galaxyd: the letter on standard input, or those in the mailbox. */
int program_letter(const char *config);
int program_fetch(const char *config);

/* galaxy-turn: one game's turn now, or with NULL all that is due. */
int program_turn(const char *config, const char *game, gboolean timings);

/* galaxy-admin: a command, and the list of them. */
int program_admin(const char *config, GStrv words);
char *program_admin_help(void);
