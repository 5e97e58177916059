/* What seating a player and changing one have in common. */
#pragma once

#include "galaxy/service/host.h"

/* An address as it is kept. Refuses one that no seat may have, or that another of the game has. */
char *seats_parse_address(Host *host, const HostedGame *hosted, const Seat *seat, const char *typed,
                          GError **error);

/* A copy of the password that was given; or with NULL, a new one. */
char *seats_password(const char *password);

/* The character that was typed; or with NULL, the one whose turn it is. `level` may be NULL. */
gboolean seats_choose_character(Host *host, const HostedGame *hosted, const char *typed,
                                const char *level, Name chosen, GError **error);
