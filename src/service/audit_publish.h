#pragma once

#include "galaxy/service/host.h"

/* Takes addresses and present passwords out of a position's notices and announcements. */
void audit_withhold(Host *host, const HostedGame *hosted, Game *game);
