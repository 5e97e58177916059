/* Whether the server needs its game master. */
#pragma once

#include "galaxy/service/host.h"

/* FALSE while a trouble stands, the clock is not believed, or a turn is well overdue. */
gboolean health_is_good(Host *host);
