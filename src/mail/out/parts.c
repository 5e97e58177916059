#include "parts.h"

#include "pack.h"

enum { LONGEST_LINE = 998, LONGEST_FILE_NAME = 100, LONG_TEXT = 1 << 15 };

/* Past the second size, an extra is packed for every race, or no mail server would take it. */
enum { PACK_EXTRA_ABOVE = 1 << 20, ZIP_EXTRA_ABOVE = 8 << 20 };

typedef struct {
    char *name;
    GBytes *bytes;
} Archive;

static void archive_clear(Archive *archive)
{
    g_free(archive->name);
    g_bytes_unref(archive->bytes);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Archive, archive_clear)

/* A name that every archive, uudecode and file system takes as it is. */
static char *safe_name(const char *name)
{
    return g_strcanon(g_strndup(name, LONGEST_FILE_NAME),
                      G_CSET_A_2_Z G_CSET_a_2_z G_CSET_DIGITS "._-", '_');
}

static gboolean archive_make(Archive *archive, const Draft *draft, const Enclosure *file,
                             Charset charset, GError **error)
{
    g_autoptr(GBytes) text = charset_convert(charset, file->data, file->size, error);
    g_autofree char *name = safe_name(file->name);
    Enclosure converted = {.name = name};

    if (!text)
        return FALSE;
    converted.data = g_bytes_get_data(text, &converted.size);
    archive->name = pack_name(draft->packing.packer, name);
    archive->bytes = pack(draft->packing.packer, &converted, draft->date, error);
    return archive->bytes != NULL;
}

static GMimeObject *part_new(const char *type, GBytes *content, GMimeContentEncoding encoding)
{
    g_auto(GStrv) halves = g_strsplit(type, "/", 2);
    GMimePart *part = g_mime_part_new_with_type(halves[0], halves[1]);
    g_autoptr(GMimeStream) stream = g_mime_stream_mem_new_with_buffer(
        g_bytes_get_data(content, NULL), g_bytes_get_size(content));
    g_autoptr(GMimeDataWrapper) wrapper =
        g_mime_data_wrapper_new_with_stream(stream, GMIME_CONTENT_ENCODING_DEFAULT);

    g_mime_part_set_content(part, wrapper);
    g_mime_part_set_content_encoding(part, encoding);
    return GMIME_OBJECT(part);
}

static GMimeObject *attachment_new(const char *name, const char *type, GBytes *content)
{
    GMimeObject *part = part_new(type, content, GMIME_CONTENT_ENCODING_BASE64);

    if (g_str_has_prefix(type, "text/"))
        g_mime_object_set_content_type_parameter(part, "charset", charset_labels[CHARSET_UTF8]);
    g_mime_part_set_filename(GMIME_PART(part), name);
    return part;
}

/* Whether mail can carry these lines without an encoding. */
static gboolean lines_are_plain(const char *text, gsize size)
{
    const char *end = text + size;

    for (const char *line = text, *stop; line < end; line = stop + 1) {
        stop = memchr(line, '\n', end - line);
        if (!stop || stop - line > LONGEST_LINE)
            return FALSE;
    }
    return !size || (!memchr(text, '\r', size) && !memchr(text, '\0', size));
}

/* uudecode reads the raw letter, so text with a file in it stays unencoded if it possibly can. */
static GMimeContentEncoding text_encoding(GBytes *bytes, gboolean holds_file)
{
    gsize size;
    const char *text = g_bytes_get_data(bytes, &size);

    if (!lines_are_plain(text, size))
        return GMIME_CONTENT_ENCODING_QUOTEDPRINTABLE;
    if (mime_is_7bit(text, size))
        return GMIME_CONTENT_ENCODING_7BIT;
    return holds_file ? GMIME_CONTENT_ENCODING_8BIT : GMIME_CONTENT_ENCODING_QUOTEDPRINTABLE;
}

/* Quoted-printable would triple a long text in another alphabet, and it may go to every race. */
static gboolean is_shorter_in_base64(GBytes *bytes)
{
    gsize size, escaped = 0;
    const guint8 *text = g_bytes_get_data(bytes, &size);

    if (size <= LONG_TEXT)
        return FALSE;
    for (gsize i = 0; i < size; i++)
        escaped += text[i] > '~' || text[i] == '=';
    return escaped > size / 3;
}

static GMimeObject *text_part_new(GBytes *text, gboolean holds_file)
{
    GMimeContentEncoding encoding = text_encoding(text, holds_file);

    if (encoding != GMIME_CONTENT_ENCODING_QUOTEDPRINTABLE || !is_shorter_in_base64(text))
        return part_new("text/plain", text, encoding);
    /* Inside base64, nobody on the way would convert the line ends. */
    g_autoptr(GBytes) canonical = mime_with_crlf(text);

    return part_new("text/plain", canonical, GMIME_CONTENT_ENCODING_BASE64);
}

static void append_uuencoded(GString *text, const Archive *archive)
{
    gsize size;
    const guint8 *data = g_bytes_get_data(archive->bytes, &size);
    guint8 line[60];
    int state = 0;
    guint32 saved = 0;

    g_string_append_printf(text, "\nbegin 644 %s\n", archive->name);
    gsize start = text->len;
    g_string_set_size(text, start + GMIME_UUENCODE_LEN(size));
    gsize written = g_mime_encoding_uuencode_close(data, size, (guint8 *)text->str + start, line,
                                                   &state, &saved);
    g_string_truncate(text, start + written);
    g_string_append(text, "end\n");
}

/* The text with its last line ended, and then the archive if there is one. */
static GBytes *text_finish(GBytes *bytes, const Archive *archive)
{
    gsize size;
    const char *data = g_bytes_get_data(bytes, &size);
    gboolean ended = size && data[size - 1] == '\n';

    if (ended && !archive)
        return g_bytes_ref(bytes);

    GString *text = g_string_new_len(data, (gssize)size);
    if (!ended)
        g_string_append_c(text, '\n');
    if (archive)
        append_uuencoded(text, archive);
    return g_string_free_to_bytes(text);
}

static GMimeObject *text_new(const Draft *draft, const char *text, gsize size,
                             const Archive *archive, GError **error)
{
    Charset charset = draft->packing.charset == CHARSET_UTF8 ? CHARSET_UTF8 : CHARSET_KOI8;
    g_autoptr(GBytes) converted = charset_convert(charset, text, size, error);

    if (!converted)
        return NULL;
    g_autoptr(GBytes) content = text_finish(converted, archive);
    GMimeObject *part = text_part_new(content, archive != NULL);
    g_mime_object_set_content_type_parameter(part, "charset", charset_labels[charset]);
    return part;
}

static gboolean add(GPtrArray *parts, GMimeObject *part)
{
    if (part)
        g_ptr_array_add(parts, part);
    return part != NULL;
}

static gboolean add_text_and_document(GPtrArray *parts, const Draft *draft, GError **error)
{
    const Enclosure *document = &draft->document;
    const char *text = draft->text ? draft->text : "";
    Packer packer = draft->packing.packer;
    g_auto(Archive) archive = {0};

    if (!document->data)
        return add(parts, text_new(draft, text, strlen(text), NULL, error));
    if (packer == PACK_UNPACK || document->size <= PACK_ABOVE)
        return add(parts, text_new(draft, document->data, document->size, NULL, error));
    if (!archive_make(&archive, draft, document, draft->packing.charset, error))
        return FALSE;
    if (draft->packing.wrap == WRAP_UUE)
        return add(parts, text_new(draft, text, strlen(text), &archive, error));
    return add(parts, text_new(draft, text, strlen(text), NULL, error)) &&
           add(parts, attachment_new(archive.name, pack_type(packer), archive.bytes));
}

/* Extras stay in UTF-8: JSON and the viewer say so themselves. */
static GMimeObject *extra_new(const Draft *draft, const Enclosure *extra, GError **error)
{
    g_auto(Archive) archive = {0};
    Draft how = *draft;

    if (how.packing.packer == PACK_UNPACK && extra->size > ZIP_EXTRA_ABOVE)
        how.packing.packer = PACK_ZIP;
    if (how.packing.packer == PACK_UNPACK || extra->size <= PACK_EXTRA_ABOVE) {
        g_autofree char *name = safe_name(extra->name);
        g_autoptr(GBytes) content = g_bytes_new_static(extra->data, extra->size);

        return attachment_new(name, extra->type, content);
    }
    if (!archive_make(&archive, &how, extra, CHARSET_UTF8, error))
        return NULL;
    return attachment_new(archive.name, pack_type(how.packing.packer), archive.bytes);
}

GMimeObject *parts_build(const Draft *draft, GError **error)
{
    g_autoptr(GPtrArray) parts = g_ptr_array_new_with_free_func(g_object_unref);

    if (!add_text_and_document(parts, draft, error))
        return NULL;
    for (int i = 0; i < draft->extra_count; i++)
        if (!add(parts, extra_new(draft, &draft->extras[i], error)))
            return NULL;
    if (parts->len == 1)
        return g_object_ref(parts->pdata[0]);

    GMimeMultipart *mixed = g_mime_multipart_new();
    for (guint i = 0; i < parts->len; i++)
        g_mime_multipart_add(mixed, parts->pdata[i]);
    return GMIME_OBJECT(mixed);
}
