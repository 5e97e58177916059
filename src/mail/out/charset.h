/* The server's UTF-8 in a reader's charset. */
#pragma once

#include "galaxy/mail/compose.h"

/* The name that MIME and iconv know. */
const char *charset_label(Charset charset);

gboolean charset_is_ascii(const char *text, gsize size);
