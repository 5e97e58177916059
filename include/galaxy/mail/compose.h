/* The letters that the server writes. Any number of threads may compose at once. */
#pragma once

#include "galaxy/base/packing.h"

#include <glib.h>

/* A document of more than this many bytes is packed. */
enum { PACK_ABOVE = 3072 };

typedef struct {
    const char *name; /* a file name */
    const char *type; /* a MIME type */
    const char *data;
    gsize size;
} Enclosure;

typedef struct {
    const char *from, *to;
    const char *subject; /* "GALAXY PLUS" is put before it, unless it has those words */
    gint64 date;
    const char *in_reply_to, *references; /* a Letter's message_id and references; or NULL */
    const char *text;                     /* UTF-8 */
    Packing packing;

    /* A report or a newspaper, in UTF-8; or all zeroes. If it is packed, `text` is the letter's
     * body. If not, it is the body itself and `text` is left out, so that clients can read it. */
    Enclosure document;

    /* Attached as they are, or each packed if it is over a megabyte and the reader has a packer. */
    const Enclosure *extras;
    int extra_count;
} Draft;

/* Returns the whole letter, with LF line ends, and sets its new Message-ID (no angle brackets). */
GBytes *compose(const Draft *draft, char **message_id, GError **error);

/* UTF-8 in a reader's charset, in which what it lacks becomes '?'. Where nothing changes the result
 * is `text` itself, not a copy, and must not outlive it. */
GBytes *charset_convert(Charset charset, const char *text, gsize size, GError **error);
