/* Bookkeeping: ships and goods appear, vanish and move only as the rules say. The amounts are
 * worked out from the rules' words, with no code of the turn or of the orders. */
#pragma once

#include "galaxy/engine/game.h"

/* Each aborts, naming the place and the account, unless the step from `before` to `after` is
 * lawful. Each returns whether it made, destroyed or moved anything. */
gboolean assert_phase_balances(const char *phase, const Game *before, const Game *after);
gboolean assert_command_balances(int race, const char *command, const Game *before,
                                 const Game *after);

/* The phases and the commands' letters that may change the books; for the caller to free. */
GStrv booked_steps(void);
