/* The two packers that deflate: GZIP and ZIP. */
#include "pack.h"

#include <libdeflate.h>

/* Packing is most of a large turn's time, so the fastest level it is. */
enum { LEVEL = 1 };

enum { ZIP_VERSION = 20, ZIP_DEFLATED = 8, ZIP_UNIX = 3, ZIP_LOCAL_HEADER = 30 };

typedef struct libdeflate_compressor Compressor;
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Compressor, libdeflate_free_compressor)

static Compressor *compressor_new(void)
{
    Compressor *compressor = libdeflate_alloc_compressor(LEVEL);

    if (!compressor)
        g_error("out of memory");
    return compressor;
}

GBytes *pack_gzip(const Enclosure *file, gint64 date G_GNUC_UNUSED, GError **error G_GNUC_UNUSED)
{
    g_autoptr(Compressor) compressor = compressor_new();
    gsize room = libdeflate_gzip_compress_bound(compressor, file->size);
    guint8 *out = g_malloc(room);
    gsize size = libdeflate_gzip_compress(compressor, file->data, file->size, out, room);

    return g_bytes_new_take(g_realloc(out, size), size);
}

/* The fields that the local header and the central directory share. */
static GByteArray *zip_description(const Enclosure *file, gint64 date, gsize packed)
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

/* The central directory, which starts at `offset`, and the record that ends the archive. */
static GByteArray *zip_directory(const char *name, const GByteArray *description, gsize offset)
{
    GByteArray *out = g_byte_array_new();

    g_byte_array_append(out, (const guint8 *)"PK\1\2", 4);
    pack_append_number(out, ZIP_UNIX << 8 | ZIP_VERSION, 2);
    g_byte_array_append(out, description->data, description->len);
    pack_append_number(out, 0, 4);              /* comment, disk */
    pack_append_number(out, 0, 2);              /* internal attributes */
    pack_append_number(out, 0100644U << 16, 4); /* mode */
    pack_append_number(out, 0, 4);              /* offset of the local header */
    g_byte_array_append(out, (const guint8 *)name, strlen(name));

    guint32 size = out->len;
    g_byte_array_append(out, (const guint8 *)"PK\5\6", 4);
    pack_append_number(out, 0, 4); /* disks */
    pack_append_number(out, 1, 2); /* files on this disk */
    pack_append_number(out, 1, 2); /* files in all */
    pack_append_number(out, size, 4);
    pack_append_number(out, offset, 4);
    pack_append_number(out, 0, 2); /* comment */
    return out;
}

GBytes *pack_zip(const Enclosure *file, gint64 date, GError **error G_GNUC_UNUSED)
{
    g_autoptr(Compressor) compressor = compressor_new();
    gsize name_length = strlen(file->name);
    gsize start = ZIP_LOCAL_HEADER + name_length;
    gsize room = libdeflate_deflate_compress_bound(compressor, file->size);
    guint8 *out = g_malloc(start + room);
    gsize packed =
        libdeflate_deflate_compress(compressor, file->data, file->size, out + start, room);

    g_autoptr(GByteArray) description = zip_description(file, date, packed);
    guint8 *header = mempcpy(out, "PK\3\4", 4);
    header = mempcpy(header, description->data, description->len);
    mempcpy(header, file->name, name_length);

    g_autoptr(GByteArray) directory = zip_directory(file->name, description, start + packed);
    gsize size = start + packed + directory->len;
    out = g_realloc(out, size);
    memcpy(out + start + packed, directory->data, directory->len);
    return g_bytes_new_take(out, size);
}
