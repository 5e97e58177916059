/* A practice game inside its database. */
#pragma once

#include "galaxy/service/practice.h"

/* Opens the database in this folder, or makes it. The lock is taken over. */
Host *practice_game_open(const Config *server, const char *folder, Lock *lock, GError **error);

/* Outside a transaction: starts the game in a new database. */
gboolean practice_game_create(Host *host, PracticeWish wish, GError **error);

/* A seed whose galaxy is kind to the first of so many races. */
char *practice_galaxy_seed(Rules *rules, int races);
