/* Browsers that have signed in. A device has at most one seat in a game. */
#pragma once

#include "galaxy/service/access.h"

/* How long one stays signed in without being used. No browser keeps a cookie for longer. */
enum { DEVICE_LIFE = 400 * DAY };

/* The device that has this token, or 0. */
gint64 devices_find(Host *host, const char *token);

/* Its seat in the game of this name, without a password; or NULL. */
Player *devices_player(Host *host, gint64 device, const char *game);

/* A Player for each of its seats, oldest game first. */
GPtrArray *devices_players(Host *host, gint64 device);

/* Gives a seat to a device, which is made if it is 0, and returns its new token. `stand_in` is NULL
 * for the seat's own player. */
char *devices_sign_in(Host *host, gint64 *device, const Seat *seat, const StandIn *stand_in);

/* Notes that it is in use, if that was last done a week ago, and returns whether it has: its life
 * then begins again. The transaction may be one that reads. */
gboolean devices_renew(Host *host, gint64 device);

/* Whether it has signed in as the seat's own player within the last PROOF_MINUTES. */
gboolean devices_is_fresh(Host *host, gint64 device, const Seat *seat);

/* `everywhere`: other devices lose its seats too, and the links and codes for those are void. */
void devices_sign_out(Host *host, gint64 device, gboolean everywhere);

/* Forgets the devices, links and codes that were of no more use at a time. */
void devices_prune(Host *host, gint64 past);
