/* The .Z files of Unix compress. */
#include "pack.h"

#include "galaxy/base/error.h"

#include <archive.h>
#include <archive_entry.h>

typedef struct archive Writer;
typedef struct archive_entry Entry;
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Writer, archive_write_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Entry, archive_entry_free)

static la_ssize_t collect(Writer *writer G_GNUC_UNUSED, void *out, const void *data, size_t size)
{
    g_byte_array_append(out, data, size);
    return (la_ssize_t)size;
}

GBytes *pack_compress(const Enclosure *file, gint64 date G_GNUC_UNUSED, GError **error)
{
    g_autoptr(GByteArray) out = g_byte_array_new();
    g_autoptr(Writer) writer = archive_write_new();
    g_autoptr(Entry) entry = archive_entry_new();

    archive_entry_set_filetype(entry, AE_IFREG);
    /* No blocks: their padding would be unpacked as more codes. */
    if (archive_write_set_bytes_per_block(writer, 0) != ARCHIVE_OK ||
        archive_write_set_format_raw(writer) != ARCHIVE_OK ||
        archive_write_add_filter_compress(writer) != ARCHIVE_OK ||
        archive_write_open(writer, out, NULL, collect, NULL) != ARCHIVE_OK ||
        archive_write_header(writer, entry) != ARCHIVE_OK ||
        archive_write_data(writer, file->data, file->size) != (la_ssize_t)file->size ||
        archive_write_close(writer) != ARCHIVE_OK)
        return fail_null(error, EX_SOFTWARE, "cannot compress %s: %s", file->name,
                         archive_error_string(writer));
    return g_byte_array_free_to_bytes(g_steal_pointer(&out));
}
