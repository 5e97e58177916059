/* The viewer, for a player who has logged in. */
#pragma once

#include "galaxy/format/report.h"
#include "galaxy/service/access.h"

/* Appends it, on the present position. Refuses a game that has not started. */
gboolean viewing_page(Host *host, const Player *player, Serving serving, GString *out,
                      GError **error);
