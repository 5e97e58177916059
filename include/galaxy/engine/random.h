/* All chance in a game: streams derived from its secret seed. */
#pragma once

#include <glib.h>

typedef struct {
    guint64 state[4];
} Random;

/* The stream for one purpose at one place in one turn. No stream tells anything about another, so
 * the order in which places are handled, or the thread that handles one, changes nothing. */
Random random_stream(const char *seed, int turn, const char *purpose, int place);

/* xoshiro256**, by David Blackman and Sebastiano Vigna. */
static inline guint64 random_bits(Random *random)
{
    guint64 *s = random->state;
    guint64 scrambled = s[1] * 5;
    guint64 carried = s[1] << 17;

    s[2] ^= s[0];
    s[3] ^= s[1];
    s[1] ^= s[2];
    s[0] ^= s[3];
    s[2] ^= carried;
    s[3] = s[3] << 45 | s[3] >> 19;
    return (scrambled << 7 | scrambled >> 57) * 9;
}

/* Uniform in [0, 1). */
static inline double random_unit(Random *random)
{
    return (double)(random_bits(random) >> 11) * 0x1p-53;
}

/* Uniform among 0 to count - 1; the bias is below count / 2^64. */
static inline gint64 random_below(Random *random, gint64 count)
{
    return (gint64)(((unsigned __int128)random_bits(random) * (guint64)count) >> 64);
}

static inline double random_between(Random *random, double low, double high)
{
    return low + (high - low) * random_unit(random);
}

void random_shuffle(Random *random, int *items, int count);

/* The numbers from 0 to count - 1, shuffled, in a new array. */
int *random_permutation(Random *random, int count);
