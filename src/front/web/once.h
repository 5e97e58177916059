/* A request that is repeated with its key gets the first response, and runs nothing. */
#pragma once

#include "visit.h"

typedef enum { ONCE_NEW, ONCE_REPEATED, ONCE_REFUSED } Once;

/* Says the response to a request whose key the seat has used. */
Once once_repeat(Visit *visit, GError **error);

/* Keeps the response to a new one. A refusal uses no key up. */
void once_keep(Visit *visit);
