/* The players' manual, fitted to a game. */
#pragma once

#include "galaxy/service/host.h"

/* The whole of it: for the game of this name in any letter case, or else for those in which the
 * address plays. Either may be NULL. */
Message *manual_for(Host *host, const char *game, const char *address);

/* What a game's rules change in the manual and add to it; nothing for the standard ones. */
Message *manual_supplement(Host *host, const HostedGame *hosted);
