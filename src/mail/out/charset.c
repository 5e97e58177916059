/* The server's UTF-8 in a reader's charset. */
#include "../mime.h"
#include "galaxy/mail/compose.h"

GBytes *charset_convert(Charset charset, const char *text, gsize size, GError **error)
{
    if (charset == CHARSET_UTF8 || mime_is_7bit(text, size))
        return g_bytes_new_static(text, size);

    /* One bad byte must not cost a race its report. */
    g_autofree char *valid = g_utf8_make_valid(text, (gssize)size);
    char *converted = g_convert_with_fallback(valid, -1, charset_labels[charset], "UTF-8", "?",
                                              NULL, &size, error);

    return converted ? g_bytes_new_take(converted, size) : NULL;
}
