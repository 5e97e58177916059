/* Which turns each person has made and missed. Failures stick, as in store.h. */
#pragma once

#include "galaxy/store/store.h"

typedef struct {
    int race;
    gboolean made;
} Mark;

/* Notes the Marks of the turn that is run from a position, in place of those of an earlier run. A
 * seat that has changed hands in that turn misses nothing. */
void attendance_set(Store *store, gint64 position, const GArray *marks);

/* Leaves the turns so far with the seat's present player, who is about to give it up. */
void attendance_close(Store *store, const HostedGame *hosted, const Seat *seat);

/* How often that has been done to a seat. */
int attendance_changes(Store *store, const Seat *seat);

/* Keeps the sums of a game that is about to be deleted. */
void attendance_keep_sums(Store *store, const HostedGame *hosted);

typedef struct {
    char *address;
    int made, missed;
} Attendance;

/* An Attendance for everybody who has or had a seat, by address; in one game, or with NULL in all.
 * Turns that a rollback has undone do not count. */
GPtrArray *attendance_sums(Store *store, const HostedGame *hosted);
