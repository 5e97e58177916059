/* The outbox, for the program that sends: what has left, what has failed, and the way out. */
#pragma once

#include "galaxy/store/outbox.h"

/* Set while the write-ahead log may hold a secret letter that has been dropped. */
#define FACT_UNWIPED "outbox_unwiped"

/* ---- The way out ---- */

/* While no letter can leave. */
typedef struct {
    gint64 since, retry_time;
    int failures;
    gboolean over_quota;
    char *answer;
} Outage;

void outage_free(Outage *outage);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Outage, outage_free)

/* NULL stands for none. */
Outage *sending_outage(Store *store);
void sending_set_outage(Store *store, const Outage *outage);

/* Ends its pause, and every letter's. */
void sending_hasten(Store *store);

/* ---- What has left ---- */

typedef struct {
    gint64 time;
    PostKind kind;
    gint64 seat;
} Departure;

/* The Departures after one time and up to another, oldest first. */
GArray *sending_departures(Store *store, gint64 after, gint64 until);

/* The most letters that have left within any `period`, of those that are remembered. */
int sending_peak(Store *store, int period);

/* The body of a letter, if that still waits for the same recipient; else NULL. */
GBytes *sending_body(Store *store, const Queued *letter);

typedef struct {
    gint64 id;
    const char *recipient;
    char provider_id[128]; /* or empty */
} Taken;

/* Records that these letters (Taken) have left, drops their bodies, and forgets old letters. One
 * that has been redirected on its way waits on, for its new recipient. If `now` is in
 * doubt, it stands only until sending_confirm_times. */
void sending_set_sent(Store *store, const GArray *taken, gint64 now, gboolean in_doubt);

/* Gives the present time, which is the latest that they can have left at, to letters whose time
 * was in doubt. */
void sending_confirm_times(Store *store, gint64 now);

/* Outside a transaction: clears the write-ahead log of the secrets that have been dropped. While a
 * reader is in the way it cannot, and leaves that to the next call. */
gboolean sending_wipe(Store *store, GError **error);

/* Gives the present time to reports that left while the clock was ahead. */
gboolean sending_has_left_ahead(Store *store, gint64 now);
void sending_correct_times(Store *store, gint64 now);

/* ---- What has not ---- */

/* Saves a waiting letter's blame, attempts, faults, retry_time and cause; with the state
 * OUTBOX_REFUSED it is set aside, and wiped if it is secret. Not if it has been redirected. */
void sending_set_failed(Store *store, const Queued *letter, gint64 now);

/* Takes the blame off the recipients that have refused a letter no more than so often. */
void sending_lift_blame(Store *store, int attempts);

void sending_drop(Store *store, gint64 id);

/* When the last letter left, of those that left over a day ago; or 0. Ages are counted up to this
 * and not up to now, so that one wrong reading of the clock makes nothing old. */
gint64 sending_settled_time(Store *store, gint64 now);

/* ---- Chat ---- */

/* NULL if the letter cannot join a bundle. */
char *sending_words(Store *store, gint64 id);

/* The reader of a queued letter; NULL if that is no seat. */
Seat *sending_seat(Store *store, gint64 id);

/* Puts a bundle's Message-ID, subject and body in the place of a letter's. */
void sending_replace(Store *store, gint64 id, const Outgoing *bundle);
