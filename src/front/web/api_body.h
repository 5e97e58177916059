/* The commands in a request's body, which may be a whole letter that has been pasted. */
#pragma once

#include "visit.h"

typedef struct {
    const char *text; /* it lasts as long as the visit */
    int unread;       /* commands below an #end, or in a signature */
} Commands;

/* `request` is the word of the letter that does the same, and `turn` what the address names.
 * Refuses a letter that asks for anything else. */
gboolean api_body_read(Visit *visit, const char *request, int turn, Commands *commands,
                       GError **error);
