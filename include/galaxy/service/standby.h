/* Vacant seats, and the standby players who get them. Only the game master makes a seat vacant, so
 * no stranger can take one from a player who is merely silent. */
#pragma once

#include "galaxy/service/host.h"
#include "galaxy/store/standby.h"

/* Takes a running game's seat from its player, or from a bot. The first standby player who may have
 * it gets it; until there is one, the computer plays it. Returns the news. */
Message *standby_vacate(Host *host, HostedGame *hosted, const char *race, GError **error);

/* The cron call's part: gives out the seats that can be given. */
void standby_tend(Host *host);

/* The Vacancies, oldest first; and the Standby places, first come first. */
GPtrArray *standby_list_vacancies(Host *host);
GPtrArray *standby_list_places(Host *host);

/* In all that follow, `game` is a name as it was typed, or NULL for any game. */

/* The game master puts an address on the list, which also approves it; and takes it off. Without a
 * game, the second takes all its places. They return the news. */
Message *standby_add(Host *host, const char *typed, const char *game, GError **error);
Message *standby_remove(Host *host, const char *typed, const char *game, GError **error);

/* Checks a person's own wish, and keeps nothing. What it says is the same whoever plays. */
gboolean standby_check(Host *host, const char *address, const char *game, GError **error);

/* The code to mail to that address; and with what waited for it, the place on the list. */
char *standby_issue_code(Host *host, const char *address, const char *game);
gboolean standby_confirm(Host *host, const char *waiting, GError **error);

/* The address that is named in what waited, for the caller to free. */
char *standby_address_in(const char *waiting);
