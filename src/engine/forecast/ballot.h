/* The next count of the votes, as far as one race can foresee it. */
#pragma once

#include "galaxy/engine/treaty.h"
#include "galaxy/engine/view.h"

typedef struct {
    int vote; /* the reader's */
    /* Whether each doubt is settled in favour of the strongest side; else nothing changes that the
     * reader cannot see. */
    gboolean wary;
    const Treaty *supposed; /* a proposal that is taken to be signed by all; or NULL */
} Ballot;

/* Returns how many races would win, and if any would, sets a flag for each race. `next` is the
 * forecast that was made from `now`. */
int ballot_winners(const View *now, const Game *next, Ballot ballot, gboolean winners[RACES_MAX]);

/* Whom each race has voted for, in a way that gives the last count. Votes are secret, so it is a
 * guess, from the figures as the report prints them. Where it is open, the reader's last vote is
 * taken to be its present one, unless `wary`. */
void ballot_guess(const View *view, gboolean wary, int votes[RACES_MAX]);
