/* The requests of a letter that its author may have meant. */
#pragma once

#include "galaxy/mail/letter.h"
#include "request.h"

/* Requests, the likeliest first; they point into the letter. Only a reply or a forward has more
 * than one, since some of them may be quoted. */
GPtrArray *candidates_of(const Letter *letter, const RequestGrammar *grammar);
