#include "coder.h"

#include <libdeflate.h>
#include <math.h>
#include <string.h>

enum { CRC_BYTES = 4, VARINT_BYTES_MAX = 10, FIRST_ROOM = 1024, FLAGS_A_BYTE = 7 };

/* Up to here a count of hundredths is shorter than the double itself. */
#define HUNDREDTHS_BELOW 1e12

static void grow(Coder *coder, gsize needed)
{
    gsize used = coder->at - coder->start, room = 2 * used + needed;

    coder->start = g_realloc(coder->start, room);
    coder->at = coder->start + used;
    coder->end = coder->start + room;
}

static inline gboolean has_room(const Coder *coder, gsize size)
{
    return (gsize)(coder->end - coder->at) >= size;
}

static void put_bytes(Coder *coder, const void *bytes, gsize size)
{
    if (!has_room(coder, size))
        grow(coder, size);
    memcpy(coder->at, bytes, size);
    coder->at += size;
}

/* Seven bits a byte, lowest first; the top bit says that more follow. */
static inline void put_varint(Coder *coder, guint64 value)
{
    if (!has_room(coder, VARINT_BYTES_MAX))
        grow(coder, VARINT_BYTES_MAX);
    for (; value >= 0x80; value >>= 7)
        *coder->at++ = (guint8)(value | 0x80);
    *coder->at++ = (guint8)value;
}

static void give_up(Coder *coder)
{
    coder->damaged = TRUE;
    coder->at = coder->end;
}

static void get_bytes(Coder *coder, void *bytes, gsize size)
{
    if (!has_room(coder, size)) {
        memset(bytes, 0, size);
        give_up(coder);
        return;
    }
    memcpy(bytes, coder->at, size);
    coder->at += size;
}

static inline guint64 get_varint(Coder *coder)
{
    guint64 value = 0;

    for (int shift = 0; shift < 64 && coder->at < coder->end; shift += 7) {
        guint8 byte = *coder->at++;

        value |= (guint64)(byte & 0x7f) << shift;
        if (byte < 0x80)
            return value;
    }
    give_up(coder);
    return 0;
}

Coder coder_writer(int version)
{
    guint8 *start = g_malloc(FIRST_ROOM);

    *start = (guint8)version;
    return (Coder){.version = version, .start = start, .at = start + 1, .end = start + FIRST_ROOM};
}

GBytes *coder_finish_writing(Coder *coder, guint32 identity)
{
    guint32 crc = libdeflate_crc32(identity, coder->start, coder->at - coder->start);

    crc = GUINT32_TO_LE(crc);
    put_bytes(coder, &crc, CRC_BYTES);

    gsize size = coder->at - coder->start;

    return g_bytes_new_take(g_realloc(coder->start, size), size);
}

Coder coder_reader(GBytes *bytes, guint32 identity)
{
    gsize size;
    guint8 *start = (guint8 *)g_bytes_get_data(bytes, &size);
    Coder coder = {.reading = TRUE, .damaged = TRUE};
    guint32 crc;

    if (size <= CRC_BYTES)
        return coder;
    size -= CRC_BYTES;
    memcpy(&crc, start + size, CRC_BYTES);
    if (GUINT32_FROM_LE(crc) != libdeflate_crc32(identity, start, size))
        return coder;
    coder.version = *start;
    coder.damaged = coder.version < 1 || coder.version > PIECE_VERSION;
    coder.start = start;
    coder.at = start + 1;
    coder.end = start + size;
    return coder;
}

static inline gint64 code_within(Coder *coder, gint64 value, gint64 low, gint64 high)
{
    if (!coder->reading) {
        /* Better to lose this transaction than to commit a piece that cannot be read. */
        g_assert(value >= low && value <= high);
        put_varint(coder, value - low);
        return value;
    }

    guint64 above = get_varint(coder);

    if (high >= low && above <= (guint64)(high - low))
        return low + (gint64)above;
    give_up(coder);
    return low;
}

void code_long(Coder *coder, gint64 *value, gint64 low, gint64 high)
{
    gint64 coded = code_within(coder, *value, low, high);

    if (coder->reading)
        *value = coded;
}

void code_int(Coder *coder, int *value, int low, int high)
{
    int coded = (int)code_within(coder, *value, low, high);

    if (coder->reading)
        *value = coded;
}

void code_flag(Coder *coder, gboolean *flag)
{
    gboolean coded = (gboolean)code_within(coder, *flag != FALSE, FALSE, TRUE);

    if (coder->reading)
        *flag = coded;
}

void code_flags(Coder *coder, guint8 *flags, int length)
{
    for (int first = 0; first < length; first += FLAGS_A_BYTE) {
        int count = MIN(FLAGS_A_BYTE, length - first), bits = 0;

        for (int i = 0; i < count; i++)
            bits |= (flags[first + i] != 0) << i;
        code_int(coder, &bits, 0, (1 << count) - 1);
        for (int i = 0; coder->reading && i < count; i++)
            flags[first + i] = bits >> i & 1;
    }
}

/* Exactly k/100 is the varint k + 1. Any other value is a 0 and then its eight bytes. */
static inline void put_real(Coder *coder, double value)
{
    guint64 bits;

    if (!signbit(value) && value < HUNDREDTHS_BELOW) {
        gint64 hundredths = (gint64)rint(value * 100);

        if ((double)hundredths / 100 == value) {
            put_varint(coder, hundredths + 1);
            return;
        }
    }
    memcpy(&bits, &value, sizeof bits);
    bits = GUINT64_TO_LE(bits);
    put_varint(coder, 0);
    put_bytes(coder, &bits, sizeof bits);
}

static inline double get_real(Coder *coder)
{
    guint64 bits = get_varint(coder);
    double value;

    if (bits)
        return (double)(gint64)(bits - 1) / 100;
    get_bytes(coder, &bits, sizeof bits);
    bits = GUINT64_FROM_LE(bits);
    memcpy(&value, &bits, sizeof value);
    return value;
}

inline void code_real(Coder *coder, double *value)
{
    if (coder->reading)
        *value = get_real(coder);
    else
        put_real(coder, *value);
}

void code_reals(Coder *coder, double *values, int count)
{
    for (int i = 0; i < count; i++)
        code_real(coder, &values[i]);
}

void code_label(Coder *coder, char *label, gsize room)
{
    gsize length = code_within(coder, (gint64)strnlen(label, room), 0, (gint64)room - 1);

    if (!coder->reading) {
        put_bytes(coder, label, length);
        return;
    }
    memset(label, 0, room);
    if (length)
        get_bytes(coder, label, length);
}

guint code_count(Coder *coder, guint count)
{
    count = code_within(coder, count, 0, G_MAXINT);
    if (!coder->reading || has_room(coder, count))
        return count;
    give_up(coder);
    return 0;
}

guint code_length(Coder *coder, GArray *array)
{
    guint length = code_count(coder, array->len);

    if (coder->reading) {
        g_array_set_size(array, length);
        if (length)
            memset(array->data, 0, (gsize)length * g_array_get_element_size(array));
    }
    return length;
}

void code_text(Coder *coder, char **text)
{
    guint length = code_count(coder, coder->reading ? 0 : strlen(*text));

    if (coder->reading) {
        *text = g_strndup((const char *)coder->at, length);
        coder->at += length;
    } else {
        put_bytes(coder, *text, length);
    }
}
