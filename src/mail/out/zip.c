/* ZIP and gzip, with libdeflate.
 *
 * libarchive writes ZIP only with zlib. At the same level that takes the benchmark's `research`
 * turn from 1.73 to 2.20 s of CPU, and from 1.16 to 1.45 s by the clock (medians of alternating
 * runs). So the container is written here. */
#include "pack.h"

#include <libdeflate.h>

/* The fastest. The usual 6 takes 2.8 times as long on reports, to make them a sixth smaller. */
enum { LEVEL = 1 };

enum { ZIP_VERSION = 20, ZIP_DEFLATED = 8, ZIP_UNIX = 3 };

typedef struct libdeflate_compressor Compressor;
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Compressor, libdeflate_free_compressor)

typedef size_t Compress(Compressor *compressor, const void *in, size_t size, void *out,
                        size_t room);

static GByteArray *compressed(const Enclosure *file, Compress *compress)
{
    g_autoptr(Compressor) compressor = libdeflate_alloc_compressor(LEVEL);

    if (!compressor)
        g_error("out of memory");
    /* A gzip file is a deflated one and a little more, so this is room for either. */
    gsize room = libdeflate_gzip_compress_bound(compressor, file->size);
    guint8 *out = g_malloc(room);
    gsize size = compress(compressor, file->data, file->size, out, room);

    return g_byte_array_new_take(g_realloc(out, size), size);
}

GBytes *pack_gzip(const Enclosure *file, gint64 date G_GNUC_UNUSED, GError **error G_GNUC_UNUSED)
{
    return g_byte_array_free_to_bytes(compressed(file, libdeflate_gzip_compress));
}

/* The fields that the local header and the central directory share. */
static GByteArray *describe(const Enclosure *file, gint64 date, gsize packed)
{
    GByteArray *out = g_byte_array_new();

    pack_append_number(out, ZIP_VERSION, 2);
    pack_append_number(out, 0, 2); /* flags */
    pack_append_number(out, ZIP_DEFLATED, 2);
    pack_append_number(out, pack_dos_time(date), 4);
    pack_append_number(out, libdeflate_crc32(0, file->data, file->size), 4);
    pack_append_number(out, packed, 4);
    pack_append_number(out, file->size, 4);
    pack_append_number(out, strlen(file->name), 2);
    pack_append_number(out, 0, 2); /* extra fields */
    return out;
}

/* The central directory, and the record that ends the archive. */
static void append_directory(GByteArray *out, const char *name, const GByteArray *description)
{
    guint start = out->len;

    pack_append_text(out, "PK\1\2");
    pack_append_number(out, ZIP_UNIX << 8 | ZIP_VERSION, 2);
    g_byte_array_append(out, description->data, description->len);
    pack_append_number(out, 0, 4);              /* comment, disk */
    pack_append_number(out, 0, 2);              /* internal attributes */
    pack_append_number(out, 0100644U << 16, 4); /* mode */
    pack_append_number(out, 0, 4);              /* offset of the local header */
    pack_append_text(out, name);

    guint size = out->len - start;
    pack_append_text(out, "PK\5\6");
    pack_append_number(out, 0, 4); /* disks */
    pack_append_number(out, 1, 2); /* files on this disk */
    pack_append_number(out, 1, 2); /* files in all */
    pack_append_number(out, size, 4);
    pack_append_number(out, start, 4);
    pack_append_number(out, 0, 2); /* comment */
}

GBytes *pack_zip(const Enclosure *file, gint64 date, GError **error G_GNUC_UNUSED)
{
    g_autoptr(GByteArray) packed = compressed(file, libdeflate_deflate_compress);
    g_autoptr(GByteArray) description = describe(file, date, packed->len);
    GByteArray *out = g_byte_array_new();

    pack_append_text(out, "PK\3\4");
    g_byte_array_append(out, description->data, description->len);
    pack_append_text(out, file->name);
    g_byte_array_append(out, packed->data, packed->len);
    append_directory(out, file->name, description);
    return g_byte_array_free_to_bytes(out);
}
