/* What a request must pass before its handler sees it. */
#pragma once

#include "route.h"

/* Refuses a post from another origin, and a body that is not what the route takes. Reads a form. */
gboolean admission_check(Visit *visit, const Route *route, GError **error);

/* Once it is known who asks: refuses a form that was made for another seat, and the posts of a
 * player whose letters would be dropped. */
gboolean admission_check_seat(Visit *visit, const Route *route, GError **error);

/* Counts a COSTLY request, of the seat if there is one and else of the client. */
gboolean admission_charge(Visit *visit, GError **error);
