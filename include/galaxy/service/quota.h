/* Limits on how often something may happen. `what` is the key of a stored count. */
#pragma once

#include "galaxy/service/host.h"

/* Whether it has happened fewer than `limit` times in the last `period` (a day at most). */
gboolean quota_has_room(Host *host, const char *what, int limit, int period);

/* Counts it as having happened once more. */
void quota_count(Host *host, const char *what);

/* Counts it if there is room, and says whether there was. */
gboolean quota_take(Host *host, const char *what, int limit, int period);
