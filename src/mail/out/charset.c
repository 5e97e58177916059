#include "charset.h"

const char *charset_label(Charset charset)
{
    static const char *const labels[] = {
        [CHARSET_UTF8] = "utf-8",
        [CHARSET_ALT] = "ibm866",
        [CHARSET_KOI8] = "koi8-r",
        [CHARSET_WIN] = "windows-1251",
    };

    return labels[charset];
}

/* By words, since a turn asks this of hundreds of megabytes. */
gboolean charset_is_ascii(const char *text, gsize size)
{
    guint64 seen = 0, word;
    gsize i = 0;

    for (; i + sizeof word <= size; i += sizeof word) {
        memcpy(&word, text + i, sizeof word);
        seen |= word;
    }
    for (; i < size; i++)
        seen |= (guint8)text[i];
    return !(seen & 0x8080808080808080);
}

GBytes *charset_convert(Charset charset, const char *text, gsize size, GError **error)
{
    if (charset == CHARSET_UTF8 || charset_is_ascii(text, size))
        return g_bytes_new_static(text, size);

    /* One bad byte must not cost a race its report. */
    g_autofree char *valid = g_utf8_make_valid(text, (gssize)size);
    char *converted = g_convert_with_fallback(valid, -1, charset_label(charset), "UTF-8", "?", NULL,
                                              &size, error);

    return converted ? g_bytes_new_take(converted, size) : NULL;
}
