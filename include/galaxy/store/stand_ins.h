/* The seats' stand-ins. One that has ended is deleted, and with it go its stored orders, its
 * sign-ins and its mail that has not left. Failures stick, as in store.h. */
#pragma once

#include "galaxy/store/store.h"

/* StandIns, oldest first: a game's, a seat's, and those of any game that have an address. */
GPtrArray *store_stand_ins(Store *store, const HostedGame *hosted);
GPtrArray *store_stand_ins_of(Store *store, const Seat *seat);
GPtrArray *store_addressed_stand_ins(Store *store);

/* NULL if there is none. */
StandIn *store_stand_in(Store *store, gint64 id);
StandIn *store_stand_in_by_password(Store *store, const HostedGame *hosted, const char *hash);
Seat *store_seat_of_stand_in(Store *store, const StandIn *stand_in);

/* Sets its id. */
void store_add_stand_in(Store *store, const Seat *seat, StandIn *stand_in);

/* Without the confirmation, its mail that has not left is dropped. */
void store_confirm_stand_in(Store *store, StandIn *stand_in, gboolean confirmed);

void store_delete_stand_in(Store *store, const StandIn *stand_in);
