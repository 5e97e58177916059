/* What the game master does to a game's seats, inside a transaction. Each change is noted in the
 * journal and told to the player. After a refusal the caller undoes the transaction. */
#pragma once

#include "galaxy/service/host.h"

/* ---- In an open game. The last seat starts one that starts itself. ---- */

/* A seat for one of the next two to add. `team` is NULL in a game without teams. */
Seat *players_new_seat(Host *host, const HostedGame *hosted, const char *name, const char *team,
                       GError **error);

/* A NULL password is invented. With NULL for a character, the characters take turns. */
gboolean players_add_person(Host *host, HostedGame *hosted, Seat *seat, const char *address,
                            const char *password, GError **error);
gboolean players_add_bot(Host *host, HostedGame *hosted, Seat *seat, const char *character,
                         GError **error);

gboolean players_approve(Host *host, HostedGame *hosted, Seat *application, GError **error);

/* Deletes a seat or an application. */
void players_turn_away(Host *host, const HostedGame *hosted, const Seat *seat);

/* ---- These return the news that the player is sent, or NULL. ---- */

Message *players_rename(Host *host, HostedGame *hosted, Seat *seat, const char *name,
                        GError **error);
Message *players_move(Host *host, const HostedGame *hosted, Seat *seat, const char *address,
                      GError **error);
Message *players_remove(Host *host, HostedGame *hosted, Seat *seat, GError **error);
Message *players_mute(Host *host, const HostedGame *hosted, Seat *seat);
Message *players_unmute(Host *host, const HostedGame *hosted, Seat *seat);

/* ---- Who plays a seat. NULL for a password or a character is as above. ---- */

gboolean players_renew_password(Host *host, const HostedGame *hosted, Seat *seat,
                                const char *password, GError **error);

/* A bot keeps its character unless another is named. */
gboolean players_give_to_bot(Host *host, const HostedGame *hosted, Seat *seat,
                             const char *character, GError **error);

/* Takes a seat from its bot. The new player is sent a password and the last report. */
gboolean players_give_to_person(Host *host, const HostedGame *hosted, Seat *seat,
                                const char *address, GError **error);

/* ---- Letters ---- */

/* Mails the game master's own words to one race. */
gboolean players_tell(Host *host, const HostedGame *hosted, const Seat *seat, const char *text,
                      GError **error);

/* Every letter from a banned address is dropped, whatever its game. */
gboolean players_ban(Host *host, const char *address, GError **error);
gboolean players_unban(Host *host, const char *address, GError **error);
