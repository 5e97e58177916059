/* Browsers and the seats that they have signed in to. Failures stick, as in store.h. */
#pragma once

#include "galaxy/store/store.h"

/* By its token's hash; or 0. */
gint64 store_device(Store *store, const char *hash);

/* Makes one if `device` is 0, and returns its id. */
gint64 store_save_device(Store *store, gint64 device, const char *hash, gint64 time);

void store_add_sign_in(Store *store, gint64 device, const Seat *seat);

/* The name of its seat in a game, or NULL. */
char *store_device_race(Store *store, gint64 device, const HostedGame *hosted);
