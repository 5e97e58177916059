/* The same for a service that has the present position in hand. Each loads the race's groups. */
#pragma once

#include "galaxy/service/situation.h"

char *situation_in(Host *host, const Player *player, Game *game);

/* Any situation will do for NULL. */
gboolean situation_check(Host *host, const Player *player, Game *game, const char *expected,
                         GError **error);

/* The game has been taken back. All orders up to those of the turn `standing` still stand. */
void situation_break_timeline(Host *host, const HostedGame *hosted, int standing);
