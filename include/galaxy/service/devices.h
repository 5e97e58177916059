/* Browsers that have signed in. A device has at most one seat in a game. */
#pragma once

#include "galaxy/service/access.h"

/* The device that has this token, or 0. */
gint64 devices_find(Host *host, const char *token);

/* Its seat in the game of this name, without a password; or NULL. */
Player *devices_player(Host *host, gint64 device, const char *game);

/* A Player for each of its seats, oldest game first. */
GPtrArray *devices_players(Host *host, gint64 device);

/* Gives a seat to a device, which is made if it is 0, and returns its new token. */
char *devices_sign_in(Host *host, gint64 *device, const Seat *seat);
