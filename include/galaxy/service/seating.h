/* Giving players their seats and passwords. */
#pragma once

#include "galaxy/service/host.h"

/* Refuses (EX_DATAERR) an address that no seat may have. */
gboolean seating_check_address(Host *host, const char *address, GError **error);

/* The Seats of a game and its applications together. */
GPtrArray *seating_everybody(Host *host, const HostedGame *hosted);

/* Whether a seat or an application of the game, other than `except` (which may be NULL), has it. */
gboolean seating_has_address(Host *host, const HostedGame *hosted, const char *address,
                             const Seat *except);

/* Refuses a name that is reserved, or is another race's in any letter case. */
gboolean seating_parse_name(Host *host, const HostedGame *hosted, const char *typed,
                            const Seat *except, Name name, GError **error);

/* A team's name, in the letter case that its first member gave it. */
gboolean seating_parse_team(Host *host, const HostedGame *hosted, const char *typed, Name team,
                            GError **error);

/* Refuses if the game takes no more players. */
gboolean seating_check_room(Host *host, const HostedGame *hosted, GError **error);

/* A password that starts with an applicant's word, or with NULL a wholly random one. */
char *seating_invent_password(const char *word);

/* Sets the seat's password, unless it is unfit or another race of the game has it. */
gboolean seating_set_password(Host *host, const HostedGame *hosted, Seat *seat,
                              const char *password, GError **error);

/* Mails a seat the password that it now has. */
void seating_send_password(Host *host, const HostedGame *hosted, const Seat *seat,
                           const char *password);

/* Mails a new player the password, and how to begin. */
void seating_welcome(Host *host, const HostedGame *hosted, const Seat *seat, const char *password);

/* Saves a seat with this password (NULL for a bot), welcomes its player, and starts a full game
 * that starts itself. */
gboolean seating_admit(Host *host, HostedGame *hosted, Seat *seat, const char *password,
                       GError **error);

/* An application keeps its word sealed until it is approved; and the word again, or NULL. */
char *seating_seal_word(Host *host, const char *word);
char *seating_unseal_word(Host *host, const Seat *application);
