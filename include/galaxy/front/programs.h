/* What the three programs do. Each function returns an exit status, having printed any error. */
#pragma once

#include "galaxy/front/program.h"

/* galaxyd: the letter on standard input, or those in the mailbox. */
int program_letter(const char *config);
int program_fetch(const char *config);

/* galaxy-turn: one game's turn now, or with NULL all that is due. */
int program_turn(const char *config, const char *game, gboolean timings);

/* galaxy-admin: a command, and the list of them. */
int program_admin(const char *config, GStrv words);
char *program_admin_help(void);
