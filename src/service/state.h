/* The few files that must be found when the database's disk is not. */
#pragma once

#include "galaxy/service/host.h"

#include <sys/file.h>

/* CONFIGURATION.name; or, if the configuration's folder is not ours to write in, as /etc is not, a
 * file in ~/.local/state/galaxy. Whoever writes it makes its folder. */
char *state_path(const Config *config, const char *name);

/* The file whose lock stands for a job; it lies beside the database. */
char *lock_path(const Config *config, const char *job);

/* Locks a folder as flock does. NULL without an error means that there is none, or that LOCK_NB
 * would have had to wait. */
Lock *lock_folder(const char *path, int how, GError **error);

/* Fails, with EX_TEMPFAIL, if the database is missing or empty where there has been one. */
gboolean state_check_database(const Config *config, GError **error);

/* Notes that the configuration has its database; and forgets that, for a new configuration. */
void state_note_database(const Config *config);
void state_forget_database(const Config *config);
