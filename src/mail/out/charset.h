/* The server's UTF-8 in a reader's charset. */
#pragma once

#include "galaxy/packing.h"

#include <glib.h>

/* The name that MIME and iconv know. */
const char *charset_label(Charset charset);

gboolean charset_is_ascii(const char *text, gsize size);

/* What the charset lacks becomes '?'. Where nothing changes the result is `text` itself, not a
 * copy, and must not outlive it. */
GBytes *charset_convert(Charset charset, const char *text, gsize size, GError **error);
