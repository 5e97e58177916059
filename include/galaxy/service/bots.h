/* The seats that the computer plays. */
#pragma once

#include "galaxy/service/host.h"

/* The character for a game's next bot. With NULL for `typed`, the characters take turns. */
gboolean bots_choose_character(Host *host, const HostedGame *hosted, const char *typed, Name chosen,
                               GError **error);

/* Runs the orders of the bots that have given none in the present turn, and journals them like any
 * player's. The game is whole, and `seats` are all of its seats. */
void bots_play(Host *host, HostedGame *hosted, Game *game, GPtrArray *seats);

/* Refuses (EX_DATAERR) to write to a seat that has no player. */
gboolean bots_check_reads_mail(const Seat *seat, GError **error);
