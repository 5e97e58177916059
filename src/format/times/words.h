/* Numbers, lists and ranks as a newspaper gives them. Each text is the caller's to free. */
#pragma once

#include "galaxy/format/times.h"

/* Differences are taken between these, so that the figures on a page add up. */
static inline double whole(double value)
{
    return floor(value + 0.5);
}

/* "three" or "15". */
char *words_number(gint64 count);

/* To the nearest whole: "12,345". */
char *words_figure(double value);

/* Cut to a whole percentage, which never overstates: "41%". */
char *words_share(double part, double all);

/* "first" to "tenth", then "11th" and so on. */
char *words_ordinal(int place);

/* "A", "A and B", "A, B and C"; a long list ends with "and 12 others". */
char *words_list(const GPtrArray *names);

/* A living race's place by population, from 1. Equals share a place. */
int rank_of(const Bulletin *bulletin, int race);
