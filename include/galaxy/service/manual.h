/* The players' manual, fitted to a game. */
#pragma once

#include "galaxy/service/host.h"

/* Appends what a game's rules change in the manual and add to it; nothing for the standard ones. */
void manual_add_game(Host *host, const HostedGame *hosted, GString *text);
