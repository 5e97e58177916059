/* A browser's practice game, which has a database of its own. */
#pragma once

#include "route.h"

/* Opens the host of the game that the cookie names, for the router to close. */
Host *practice_host(Visit *visit, GError **error);

/* Inside a transaction of that host: sets `player` and `base`. */
gboolean practice_identify(Visit *visit, GError **error);

/* ---- Between practice.c and practice_start.c ---- */

#define PRACTICE_COOKIE "practice"

/* Refuses with 404 if the server has no practice games. */
gboolean practice_check_offered(Visit *visit, GError **error);

/* For a failure of the disk: tells the game master, and refuses with 503. It clears `failure`. */
gboolean practice_fail(Visit *visit, GError **failure, GError **error);

/* The page for a browser without a game; the one that asks before a new game; and the start. */
Handler practice_offer, practice_ask, practice_start;
