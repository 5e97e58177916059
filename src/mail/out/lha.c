/* An LHA archive of one file, with a level 1 header. */
#include "pack.h"

enum { FIXED_HEADER = 25, PLAIN_FILE = 0x20, HEADER_LEVEL = 1 };

/* CRC-16/ARC. */
static guint16 crc16(const guint8 *data, gsize size)
{
    guint16 table[256], crc = 0;

    for (int byte = 0; byte < 256; byte++) {
        table[byte] = byte;
        for (int bit = 0; bit < 8; bit++)
            table[byte] = table[byte] >> 1 ^ (table[byte] & 1 ? 0xA001 : 0);
    }
    for (gsize i = 0; i < size; i++)
        crc = crc >> 8 ^ table[(crc ^ data[i]) & 0xFF];
    return crc;
}

static void append_header(GByteArray *out, const Enclosure *file, gint64 date, const char *method,
                          gsize packed)
{
    gsize name_length = strlen(file->name);

    pack_append_number(out, FIXED_HEADER + name_length, 1);
    pack_append_number(out, 0, 1); /* the sum of all that follows, set below */
    pack_append_text(out, method);
    pack_append_number(out, packed, 4);
    pack_append_number(out, file->size, 4);
    pack_append_number(out, pack_dos_time(date), 4);
    pack_append_number(out, PLAIN_FILE, 1);
    pack_append_number(out, HEADER_LEVEL, 1);
    pack_append_number(out, name_length, 1);
    pack_append_text(out, file->name);
    pack_append_number(out, crc16((const guint8 *)file->data, file->size), 2);
    pack_append_number(out, 'U', 1); /* made on Unix */
    pack_append_number(out, 0, 2);   /* no extended header */
    for (guint i = 2; i < out->len; i++)
        out->data[1] += out->data[i];
}

GBytes *pack_lha(const Enclosure *file, gint64 date, GError **error G_GNUC_UNUSED)
{
    g_autoptr(GByteArray) packed = lh5_encode((const guint8 *)file->data, file->size);
    GByteArray *out = g_byte_array_new();

    if (packed->len < file->size) {
        append_header(out, file, date, "-lh5-", packed->len);
        g_byte_array_append(out, packed->data, packed->len);
    } else {
        append_header(out, file, date, "-lh0-", file->size);
        g_byte_array_append(out, (const guint8 *)file->data, file->size);
    }
    pack_append_number(out, 0, 1); /* no more files */
    return g_byte_array_free_to_bytes(out);
}
