#include "pack.h"

#include "galaxy/base/error.h"

/* The limits of the narrowest headers: 32 bits for a size, one byte for a whole LHA header. */
enum { LARGEST_FILE = G_MAXINT32, LONGEST_NAME = 200 };

static const struct {
    GBytes *(*pack)(const Enclosure *file, gint64 date, GError **error);
    const char *type, *suffix;
    gboolean holds_name; /* else its tool names the file by taking the suffix off */
} packers[] = {
    [PACK_ZIP] = {pack_zip, "application/zip", ".zip", TRUE},
    [PACK_GZIP] = {pack_gzip, "application/gzip", ".gz", FALSE},
    [PACK_LHA] = {pack_lha, "application/x-lzh-compressed", ".lzh", TRUE},
    [PACK_COMPRESS] = {pack_compress, "application/x-compress", ".Z", FALSE},
};

char *pack_name(Packer packer, const char *name)
{
    int length = (int)strlen(name);

    /* Spam filters distrust two extensions. */
    if (packers[packer].holds_name && g_str_has_suffix(name, ".txt"))
        length -= (int)strlen(".txt");
    return g_strdup_printf("%.*s%s", length, name, packers[packer].suffix);
}

const char *pack_type(Packer packer)
{
    return packers[packer].type;
}

GBytes *pack(Packer packer, const Enclosure *file, gint64 date, GError **error)
{
    if (file->size > LARGEST_FILE || strlen(file->name) > LONGEST_NAME)
        return fail_null(error, EX_SOFTWARE, "%s is too large, or its name too long, to be packed",
                         file->name);
    return packers[packer].pack(file, date, error);
}

void pack_append_text(GByteArray *out, const char *text)
{
    g_byte_array_append(out, (const guint8 *)text, strlen(text));
}

void pack_append_number(GByteArray *out, guint32 value, int bytes)
{
    guint32 little = GUINT32_TO_LE(value);

    g_byte_array_append(out, (const guint8 *)&little, bytes);
}

guint32 pack_dos_time(gint64 date)
{
    const gint64 first = 315532800, last = 4354819199; /* the years 1980 to 2107 */
    time_t seconds = CLAMP(date, first, last);
    struct tm utc;

    gmtime_r(&seconds, &utc);
    return (guint32)(utc.tm_year - 80) << 25 | (utc.tm_mon + 1) << 21 | utc.tm_mday << 16 |
           utc.tm_hour << 11 | utc.tm_min << 5 | utc.tm_sec / 2;
}
