/* The letters that the server writes. Any number of threads may compose at once. */
#pragma once

#include "galaxy/base/packing.h"

#include <glib.h>

/* A document of more than this many bytes is packed. */
enum { PACK_ABOVE = 3072 };

/* Whether a document of this size is a letter's body, and not a packed file. */
static inline gboolean document_goes_as_text(Packing packing, gsize size)
{
    return packing.packer == PACK_UNPACK || size <= PACK_ABOVE;
}

enum { SMALLEST_SIZE_LIMIT = 100000 };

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

    /* The subject of a letter to `from` that ends such mail, for List-Unsubscribe; or NULL. */
    const char *unsubscribe;

    int size_limit;           /* the most bytes in a letter as it travels; 0 for any number */
    const Language *language; /* of the notes in letters that had to be made smaller */
} Draft;

typedef struct {
    char *message_id; /* without angle brackets */
    char *subject;    /* the draft's, with its number if it is a further letter */
    GBytes *body;     /* the whole letter, with LF line ends */
} Composed;

/* The letters (Composed) that carry a draft: one, unless that would be past the size limit. Then
 * what was to go unpacked is packed, and files that still do not fit follow in further letters. */
GPtrArray *compose_letters(const Draft *draft, GError **error);

/* UTF-8 in a reader's charset, in which what it lacks becomes '?'. Where nothing changes the result
 * is `text` itself, not a copy, and must not outlive it. */
GBytes *charset_convert(Charset charset, const char *text, gsize size, GError **error);
