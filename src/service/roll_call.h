/* Who is waited for, who is reminded and who counts as having ordered. Nothing else decides it. */
#pragma once

#include "galaxy/service/ordering.h"
#include "galaxy/service/review.h"

/* `game` is the present position, or NULL before the start. It needs the groups only of races that
 * have no planet. SEAT_WAITING is the one state in which a player owes an order. */
SeatState roll_call_state(const HostedGame *hosted, const Seat *seat, const Game *game);

/* As much of a started game's present position as that needs; NULL only after a failure. */
Game *roll_call_load(Host *host, const HostedGame *hosted);

/* The Seats of a running game whose players owe an order, and are to be reminded. */
GPtrArray *roll_call_missing(Host *host, const HostedGame *hosted);

/* Whether the turn may run early: somebody has sent #finish, and nobody is waited for. */
gboolean roll_call_all_finished(Host *host, const HostedGame *hosted);

/* Whether the race's last order was a Q, which still stands. */
gboolean roll_call_is_leaving(const Seat *seat, const Game *game);

/* What an order would save the race from. */
Reprieve roll_call_reprieve(const Seat *seat, const Game *game);
