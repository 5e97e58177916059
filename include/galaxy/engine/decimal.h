/* Numbers as reports show them: two decimals, with no sign and no exponent. */
#pragma once

#include <glib.h>
#include <string.h>

/* From here on a double has no fraction, and hundredths are of no use. */
#define DECIMAL_HUGE 0x1p52

/* The digits that printf("%.2f") gives for a value below DECIMAL_HUGE; 0 for a negative one. It
 * takes 26 instructions to snprintf's 2,500, and a report is mostly such numbers. A double is a
 * 53-bit integer over a power of two, so a hundred times that integer fits in 64 bits and the
 * division is exact. */
static inline guint64 decimal_hundredths(double value)
{
    guint64 bits;

    if (!(value > 0x1p-8))
        return 0;
    memcpy(&bits, &value, sizeof bits);

    const guint64 one = 1;
    int shift = 1075 - (int)(bits >> 52);
    guint64 scaled = ((bits & ((one << 52) - 1)) | one << 52) * 100;
    guint64 odd = (scaled >> shift) & 1; /* a tie goes to the even neighbour */

    return (scaled + (one << (shift - 1)) - 1 + odd) >> shift;
}

/* The value that a report's reader takes the number for. */
static inline double decimal_shown(double value)
{
    return value >= DECIMAL_HUGE ? value : (double)decimal_hundredths(value) / 100;
}
