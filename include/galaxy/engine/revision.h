/* Revisions of the rules. A position holds the one that ran its turn and runs its orders, so that a
 * replay does what was done then.
 *
 * To change what a turn, a command or the creation of a galaxy does, add a revision before
 * REVISIONS_END, named for the change, and keep the old way for a `game->revision` below it. */
#pragma once

#include <glib.h>

typedef enum {
    REVISION_FIRST = 1,
    /* Reports tell of gifts, notice given, broken-off battles, a bombed planet's science and the
     * last bit of a flight. The giver pays a gift's first upkeep, and a stock can be traded as the
     * report rounds it. */
    REVISION_TELLING,
    /* A JSON report has its race's memory and standing orders. Every position has the marks of what
     * was ordered by hand; an earlier one lacks those of orders that an older server took. */
    REVISION_STANDING,
    /* A JSON report has its race's treaties and trust, and the source of what it remembers. */
    REVISION_TREATIES,
    REVISIONS_END,
} Revision;

/* The one under which new games start and new turns run. */
Revision revision_latest(void);

/* Refuses (EX_DATAERR) a revision that only a later release knows. */
gboolean revision_check(int revision, GError **error);
