/* Whatever the LHA encoder packs, libarchive unpacks. */
#include "../../src/mail/out/pack.h"
#include "fuzz.h"

#include <archive.h>
#include <archive_entry.h>

enum { STRETCHED_MAX = 1 << 18 };

/* Short inputs must reach the window's edge and the end of a block, so the first byte may ask for
 * the rest to be repeated, each time with a shift of the bytes that the second one gives. */
static GByteArray *stretch(const uint8_t *data, size_t size)
{
    GByteArray *file = g_byte_array_new();
    int copies = size > 2 && data[0] >= 0xF0 ? 1 << (data[0] - 0xF0) : 1;

    for (int copy = 0; copy < copies && file->len < STRETCHED_MAX; copy++) {
        g_byte_array_append(file, data, size);
        for (size_t i = file->len - size; copy && i < file->len; i++)
            file->data[i] += copy * data[1];
    }
    return file;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    g_autoptr(GByteArray) file = stretch(data, size);
    const char *bytes = file->len ? (const char *)file->data : "";
    g_autoptr(GBytes) packed =
        pack_lha(&(Enclosure){"demo.rep", "text/plain", bytes, file->len}, 1800000000, NULL);
    g_autofree char *unpacked = g_malloc(file->len + 1);
    struct archive *reader = archive_read_new();
    struct archive_entry *entry;

    archive_read_support_format_lha(reader);
    archive_read_open_memory(reader, g_bytes_get_data(packed, NULL), g_bytes_get_size(packed));
    g_assert_cmpint(archive_read_next_header(reader, &entry), ==, ARCHIVE_OK);
    g_assert_cmpstr(archive_entry_pathname(entry), ==, "demo.rep");
    la_ssize_t length = archive_read_data(reader, unpacked, file->len + 1);

    g_assert_cmpint(length, ==, file->len);
    g_assert_cmpmem(unpacked, length, bytes, file->len);
    g_assert_cmpint(archive_read_next_header(reader, &entry), ==, ARCHIVE_EOF);
    archive_read_free(reader);
    return 0;
}
