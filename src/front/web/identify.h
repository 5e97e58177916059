/* Who is asking. */
#pragma once

#include "route.h"

/* Inside the visit's transaction, which may only read: sets `device` from the cookie and, if the
 * audience is FOR_SEAT or FOR_PROGRAM, `player` and `base`. Refuses with 401 or 429 whoever is not
 * of the audience. Not for FOR_PRACTICE. */
gboolean identify(Visit *visit, Audience audience, GError **error);

/* After that has refused, outside a transaction: notes a wrong password, and may say a better
 * response than the error, such as the way to sign in. Returns whether it has. */
gboolean identify_after_refusal(Visit *visit, const Route *route);

/* Signs the browser in to a seat, or to those of some Players, in a transaction that writes.
 * `stand_in` is NULL for the seat's own player. */
void identify_sign_in(Visit *visit, const Seat *seat, const StandIn *stand_in);
void identify_sign_in_all(Visit *visit, const GPtrArray *players);

/* `everywhere`: all other browsers lose its seats too. */
void identify_sign_out(Visit *visit, gboolean everywhere);

/* The token to which this browser's mailed codes are tied, or NULL. The second makes one if need
 * be, and has the browser keep it. */
const char *identify_asker(const Visit *visit);
const char *identify_new_asker(Visit *visit);

/* Before a password or a code that a client has typed is looked at: counts it as a wrong guess, or
 * refuses with 429 a client that has made too many. Counting first keeps parallel guesses within
 * the limit. The second takes the count back. */
gboolean identify_guess(Visit *visit, GError **error);
void identify_guess_was_right(Visit *visit);
