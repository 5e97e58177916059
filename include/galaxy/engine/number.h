/* The game's arithmetic: where it rounds, and how it forgives floating point. */
#pragma once

#include <glib.h>
#include <math.h>

/* Allowed in every comparison that decides a count, a range, an arrival, a merge or a victory. */
#define SLACK 1e-9

/* The largest number that a player may type. */
#define NUMBER_MAX 1e9

static inline gboolean at_most(double value, double limit)
{
    return value <= limit + SLACK;
}

static inline gboolean about_equal(double a, double b)
{
    return fabs(a - b) <= SLACK;
}

/* For sorting: -1, 0 or 1, with no slack. */
static inline int compare_numbers(double a, double b)
{
    return (a > b) - (a < b);
}

/* Of ints, or of things that begin with one. */
static inline int compare_ints(const void *a, const void *b)
{
    return compare_numbers(*(const int *)a, *(const int *)b);
}

/* The whole number of things that `amount` makes, and the whole number needed to hold it. */
static inline double count_down(double amount)
{
    return floor(amount + SLACK);
}

static inline double count_up(double amount)
{
    return ceil(amount - SLACK);
}

/* A non-negative value to two decimals: halves up, and down. */
static inline double round2(double value)
{
    return floor((value + SLACK) * 100 + 0.5) / 100;
}

static inline double floor2(double value)
{
    return floor((value + SLACK) * 100) / 100;
}

/* Reads a number as players type it: an unsigned decimal up to NUMBER_MAX, with a point or a comma.
 * The value is rounded to two decimals. */
gboolean number_parse(const char *word, double *value);

/* Such a number that is whole. Commands take "5.0" for one; elsewhere it is only digits. */
gboolean number_parse_whole(const char *word, int *value);
gboolean number_parse_digits(const char *word, int *value);
