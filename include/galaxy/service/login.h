/* Passwords. Wrong ones are logged, and many alert the game master, but nothing is locked or
 * slowed: a front that answers faster than mail must limit guessing itself. `client` is who gave
 * one, for the log. */
#pragma once

#include "galaxy/service/host.h"

/* A race that has logged in, for the length of a transaction. */
typedef struct {
    HostedGame *hosted;
    Seat *seat;
    char *password; /* to be blanked in all that is kept or passed on; may be NULL */
} Player;

/* NULL for a wrong game and a wrong password alike, which is counted as a failure. */
Player *login_race(Host *host, const char *game, const char *password, const char *client);

void player_free(Player *player);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Player, player_free)

/* Counts a request of the race, unless it is one too many in this hour. The first few of those get
 * an error; later ones are only logged, and are not to be answered. */
gboolean player_count_request(Host *host, const Player *player, GError **error);

/* Logs a wrong password or code, and alerts the game master if there are many. */
void login_count_failure(Host *host, const char *client);

/* Whether these words are those of the game master's password. */
gboolean login_is_gm_password(const Host *host, GStrv words);

/* Alerts the game master that the password has come from an address that may not use it. */
void login_alert_of_sender(Host *host, const char *sender);
