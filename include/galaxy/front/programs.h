/* What the three programs do. Each function returns an exit status, having printed any error. */
#pragma once

#include "galaxy/front/program.h"

/* galaxyd: the letter on standard input, or those in the mailbox. */
int program_letter(const char *config);
int program_fetch(const char *config);
