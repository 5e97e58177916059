/* A letter that has come in, reduced to what a person would read in it. */
#pragma once

#include "galaxy/base/packing.h"

/* In a letter's texts, this line stands wherever the author's own words break off: for a signature
 * separator, a mail program's footer or its line above a quotation. */
#define LETTER_BREAK "-- "

typedef struct {
    int bytes, nesting, parts;
} LetterLimits;

typedef struct {
    char *sender;      /* the valid address in From; NULL only if `robot` is set */
    char *subject;     /* decoded, on one line; never NULL */
    char *message_id;  /* without its angle brackets and safe in a header; or NULL */
    char *references;  /* for the References header of a reply; or NULL */
    char *fingerprint; /* the same whenever this letter is delivered again */
    gboolean spam;     /* a filter has flagged it */

    gboolean reply;      /* its header or its subject shows it to be a reply or a forward */
    GPtrArray *answered; /* char *: the Message-IDs of the earlier letters of its thread */

    const char *robot;     /* static: why it must get no answer and have no effect; or NULL */
    GPtrArray *quoted_ids; /* char *: if it is a bounce, the Message-IDs and providers' ids in it */
    char *bounce_cause;    /* if it is a bounce, one line that quotes none of the returned text */

    Message *unreadable; /* if it is past a limit, a sentence that says so; then it has no texts */

    /* char *: the places to look for a request, best first. Each is UTF-8 with LF line ends, plain
     * spaces and plain quotes. A quoted line starts with '>'; all below a divider is gone. */
    GPtrArray *texts;
    guint bodies; /* so many of the first texts are forms of the body; the rest were attached */

    GBytes *unlabelled; /* the whole letter, if a part is no UTF-8 and names no other charset */
} Letter;

/* Any bytes make a letter. Of one past the size limit, the first limits->bytes + 1 are enough. */
Letter *letter_parse(GBytes *raw, const char *own_address, const LetterLimits *limits);

/* A letter that is `unlabelled`, with those parts read in this charset. */
Letter *letter_parse_again(const Letter *letter, Charset charset, const char *own_address,
                           const LetterLimits *limits);

void letter_free(Letter *letter);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Letter, letter_free)

/* A copy of a UTF-8 text with plain spaces, quotes and line ends, as a letter's texts have them. */
char *plain_characters(const char *text);
