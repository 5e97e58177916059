/* A part's bytes as UTF-8: its transfer encoding and its charset undone. */
#include "in.h"

/* NULL for text that is to be taken as UTF-8. */
static const char *charset_of(GMimePart *part, const GByteArray *bytes)
{
    const char *label = g_mime_object_get_content_type_parameter(GMIME_OBJECT(part), "charset");
    Line start = {(const char *)bytes->data, bytes->len};

    if (line_starts(start, "\xFF\xFE"))
        return "UTF-16LE";
    if (line_starts(start, "\xFE\xFF"))
        return "UTF-16BE";
    if (line_starts(start, "\uFEFF") || !label || pattern_matches("^(utf-?8|.*ascii|)$", label))
        return NULL;
    return pattern_matches("^iso-?8859-1$", label) ? "windows-1252" : label;
}

/* A byte that is no UTF-8 stands for itself, so a stray no-break space or quote still is one. */
static char *valid_text(const char *at, gsize length)
{
    GString *out = g_string_sized_new(length);

    for (gsize done = 0; done < length;) {
        const char *stray;
        g_utf8_validate_len(at + done, length - done, &stray);
        g_string_append_len(out, at + done, stray - (at + done));
        done = stray - at + 1;
        if (done <= length && *stray)
            g_string_append_unichar(out, (guchar)*stray);
    }
    return g_string_free(out, FALSE);
}

static gboolean is_padding(guint8 byte)
{
    return byte == ' ' || byte == '\t' || byte == '\r';
}

/* A relay may add blanks after a soft line break (RFC 2045, 6.7), and GMime would not know it. */
static void drop_padding(GByteArray *text)
{
    guint kept = 0;

    for (guint i = 0; i < text->len; i++) {
        guint end = kept;

        while (text->data[i] == '\n' && end && is_padding(text->data[end - 1]))
            end--;
        if (end && text->data[end - 1] == '=')
            kept = end;
        text->data[kept++] = text->data[i];
    }
    g_byte_array_set_size(text, kept);
}

/* NULL if the part has none. */
static GMimeDataWrapper *content_of(GMimePart *part)
{
    GMimeDataWrapper *content = g_mime_part_get_content(part);

    if (!content)
        return NULL;
    if (g_mime_data_wrapper_get_encoding(content) != GMIME_CONTENT_ENCODING_QUOTEDPRINTABLE)
        return g_object_ref(content);
    g_autoptr(GMimeStream) copy = g_mime_stream_mem_new();

    g_mime_stream_reset(g_mime_data_wrapper_get_stream(content));
    g_mime_stream_write_to_stream(g_mime_data_wrapper_get_stream(content), copy);
    drop_padding(g_mime_stream_mem_get_byte_array(GMIME_STREAM_MEM(copy)));
    return g_mime_data_wrapper_new_with_stream(copy, GMIME_CONTENT_ENCODING_QUOTEDPRINTABLE);
}

static gboolean is_utf8(const char *at, gsize length)
{
    for (const char *end = at + length, *stray; at < end; at = stray + 1)
        if (!g_utf8_validate_len(at, end - at, &stray) && *stray)
            return FALSE;
    return TRUE;
}

/* A footer that a relay has added, or a letter cut in two, does not make such a label wrong. */
static gboolean is_rightly_labelled_utf8(GMimePart *part, const char *at, gsize length)
{
    const char *label = g_mime_object_get_content_type_parameter(GMIME_OBJECT(part), "charset");
    gssize balance = 0;

    if (!line_starts((Line){at, length}, "\uFEFF") && !pattern_matches("^utf-?8$", label))
        return FALSE;
    for (const char *end = at + length, *stray; at < end; at = stray + 1) {
        balance -= !g_utf8_validate_len(at, end - at, &stray);
        for (; at < stray; at++)
            balance += (guchar)*at >= 0xC0;
    }
    return balance > 0;
}

/* NULL for text that is to be taken as UTF-8. */
static GMimeFilter *converter_of(GMimePart *part, const GByteArray *bytes, Fallback *fallback)
{
    const char *charset = charset_of(part, bytes), *text = (const char *)bytes->data;
    GMimeFilter *filter = charset ? g_mime_filter_charset_new(charset, "UTF-8") : NULL;

    if (filter || !bytes->len || is_utf8(text, bytes->len) ||
        is_rightly_labelled_utf8(part, text, bytes->len))
        return filter;
    fallback->needed = TRUE;
    return fallback->charset == CHARSET_UTF8
               ? NULL
               : g_mime_filter_charset_new(charset_labels[fallback->charset], "UTF-8");
}

char *part_decode(GMimePart *part, Fallback *fallback)
{
    g_autoptr(GMimeDataWrapper) content = content_of(part);
    g_autoptr(GMimeStream) decoded = g_mime_stream_mem_new();

    if (content)
        g_mime_data_wrapper_write_to_stream(content, decoded);
    GByteArray *bytes = g_mime_stream_mem_get_byte_array(GMIME_STREAM_MEM(decoded));
    g_autoptr(GMimeFilter) filter = converter_of(part, bytes, fallback);
    char *text = (char *)bytes->data;
    size_t length = bytes->len, prespace;

    if (filter && length)
        g_mime_filter_complete(filter, text, length, 0, &text, &length, &prespace);
    return valid_text(text, length);
}
