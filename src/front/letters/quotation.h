/* What is left of an old letter in a reply, when the mail layer has not known it for one. */
#pragma once

#include "request.h"

/* Takes out of the commands in a reply the lines with unusual quote marks, the attributions above
 * quotations and, if there is no #end, a letter of the server's own. Sets `unread`. */
void quotation_trim(Request *request, const char *own_address);

/* Whether more than a greeting stands above the first request of a text. */
gboolean quotation_may_hold(const Request *request, const char *text);

/* The free text below a request. In a reply it ends, unless it has an #end, where the old letter
 * begins. */
char *quotation_own_text(const Request *request, gboolean reply, const char *own_address);
