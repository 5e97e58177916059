/* Numbers, lists and ranks as a newspaper gives them. */
#pragma once

#include "galaxy/format/times.h"

/* Differences are taken between these, so that the figures on a page add up. */
static inline double whole(double value)
{
    return floor(value + 0.5);
}

/* To the nearest whole: "12,345". */
Message *words_figure(double value);

/* Cut to a whole one, which never overstates. */
static inline double percentage(double part, double all)
{
    return all > 0 ? count_down(100 * part / all) : 0;
}

static inline Message *words_share(double part, double all)
{
    return message_plain("%.0f%%", percentage(part, all));
}

/* "first" to "tenth", then "11th" and so on. */
Message *words_ordinal(int place);

/* "A", "A and B", "A, B and C"; a long list ends with "and 12 others". */
Message *words_list(const GPtrArray *names);

static inline Message *words_planets(int count)
{
    return words_count(count, "%p planet", "%p planets");
}

static inline Message *words_races(int count)
{
    return words_count(count, "%p race", "%p races");
}

/* "Thursday 31 December 2026", in UTC. */
Message *words_date(gint64 time);

/* The team whose living races are exactly the winners, or NULL. */
const KnownTeam *winning_team(const Bulletin *bulletin);

/* A living race's place by population, from 1. Equals share a place. */
int rank_of(const Bulletin *bulletin, int race);
