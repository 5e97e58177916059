/* Finding the request in a letter's text. */
#pragma once

#include "galaxy/base/message.h"

/* Nobody types more. Guesses at what a person meant by a line stop there, since each is one more
 * pass over millions of lines. */
enum { TYPED_BYTES_MAX = 100000 };

typedef struct {
    /* Whether a line that starts with this word (lower case, without its '#') is a request. */
    gboolean (*is_request)(const char *word);
    /* Whether such a line, met inside a request, is a second one and not a comment. */
    gboolean (*is_second)(GStrv words, void *data);
    void *data;
} RequestGrammar;

typedef struct {
    GStrv words;       /* of its first line; words[0] is in lower case and has no '#' */
    char *body;        /* the author's own lines below that, each ending in LF */
    char *with_quotes; /* the same with the quoted lines among them, for relaying */
    gboolean second;   /* another request followed, and was left alone */
    gboolean closed;   /* by its own #end */
    gboolean below_text;
    const Language *language; /* once its word has been taken off `words`; else NULL */

    /* In the Letter's text: its first line, and the line that has ended it. */
    const char *start, *end;

    char *unread; /* the first of its lines that were taken for a quoted letter's; or NULL */
} Request;

/* Up to `most` Requests of a text, from the top. */
GPtrArray *request_list(const char *text, const RequestGrammar *grammar, guint most);

/* The first request in the first of a Letter's texts that holds one; NULL if none does. */
Request *request_find(const GPtrArray *texts, const RequestGrammar *grammar);

void request_free(Request *request);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Request, request_free)
