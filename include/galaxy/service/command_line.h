/* Commands that are printed for a person to paste. */
#pragma once

#include <glib.h>

/* The absolute path of one of the three programs, which lie beside the running one. */
char *command_path(const char *name);

/* The text as one word of a shell, in quotes only if it needs them. */
char *command_word(const char *text);

/* "/usr/bin/NAME -c CONFIG" */
char *command_to_run(const char *name, const char *config);

/* The line of a crontab that calls galaxy-turn. */
char *command_for_cron(const char *config);
