/* The bots of an earlier release, run by its own galaxy-admin. $GALAXY_RELEASE is its folder. */
#pragma once

#include "galaxy/engine/game.h"

#define OLD_PREFIX "old-"

/* Its database and configuration, in a temporary folder. */
typedef struct OldHost OldHost;

OldHost *old_host_new(void);
void old_host_free(OldHost *host);

/* Sets the order of each race that has a character, as the release names them. */
void old_host_orders(OldHost *host, const Game *game, const char *const *characters, char **orders);
