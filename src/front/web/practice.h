/* A browser's practice game, which has a database of its own. */
#pragma once

#include "visit.h"

/* Opens the host of the game that the cookie names, for the router to close. */
Host *practice_host(Visit *visit, GError **error);

/* Inside a transaction of that host: sets `player` and `base`. */
gboolean practice_identify(Visit *visit, GError **error);
