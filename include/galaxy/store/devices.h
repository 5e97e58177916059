/* Browsers, the seats that they have signed in to, and the codes that they wait for. Failures
 * stick, as in store.h. */
#pragma once

#include "galaxy/store/store.h"

/* ---- Devices. One that has lost its last seat is gone. ---- */

/* By its token's hash, if it has been in use since that time; or 0. */
gint64 store_device(Store *store, const char *hash, gint64 since);

/* Makes one if `device` is 0, and returns its id. */
gint64 store_save_device(Store *store, gint64 device, const char *hash, gint64 time);

/* Notes that it is in use, unless that has been noted `since`, and returns whether it has. It works
 * in a transaction that reads too, by giving up if it would have to wait. */
gboolean store_try_touching_device(Store *store, gint64 device, gint64 time, gint64 since);

/* The seat's player keeps the `most` latest sign-ins, and so does each stand-in. `stand_in` is the
 * id of the one that signs in, or 0. */
void store_add_sign_in(Store *store, gint64 device, const Seat *seat, gint64 stand_in, gint64 time,
                       int most);

/* When the device signed in as the seat's own player; or 0. */
gint64 store_sign_in_time(Store *store, gint64 device, const Seat *seat);

/* The name of its seat in a game, or NULL. `stand_in` gets the id of the one that it is, or 0. */
char *store_device_race(Store *store, gint64 device, const HostedGame *hosted, gint64 *stand_in);

void store_delete_device(Store *store, gint64 device);

/* Ends every sign-in to its seats, and the proofs for them and their addresses. Where it is a
 * stand-in, only that one's sign-ins end. */
void store_sign_out_everywhere(Store *store, gint64 device);

/* Forgets the devices that were last in use before a time; and all devices and proofs. */
void store_prune_devices(Store *store, gint64 before);
void store_sign_out_everybody(Store *store);

/* ---- Proofs ---- */

typedef struct {
    char *browser, *link, *code; /* hashes; the last two may be NULL */
    char *address;
    gint64 seat; /* that is to move to the address; 0 for signing in */
    char *next;
    int tries; /* the wrong codes that have been typed for it */
    gint64 expiry;
} Proof;

void proof_free(Proof *proof);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Proof, proof_free)

void store_add_proof(Store *store, const Proof *proof);

/* These find only what has not expired. A browser's Proofs come with the latest first. */
GPtrArray *store_proofs(Store *store, const char *browser, gint64 seat, gint64 now);
Proof *store_proof_by_link(Store *store, const char *link, gint64 now);
gboolean store_has_link(Store *store, const char *address, gint64 now);

/* Against all that a browser has for that seat, or for signing in. */
void store_count_wrong_code(Store *store, const char *browser, gint64 seat);

/* With the others that its browser has for the same address and purpose. */
void store_use_proof(Store *store, const Proof *proof);

void store_prune_proofs(Store *store, gint64 now);
