/* What the files of the ordering service share. */
#pragma once

#include "galaxy/service/ordering.h"

/* ---- ordering_run.c ---- */

/* Whose order it is. */
typedef struct {
    Host *host;
    const HostedGame *hosted;
    Seat *seat;
    const char *address_page; /* as in a Submission */
    const StandIn *stand_in;  /* NULL for the seat's own player */
} Author;

Receipt *receipt_new(OrderFate fate, int turn, int commands);

/* Without its secrets. */
Seat *ordering_copy_seat(const Seat *seat);

int ordering_count_stand_ins(Host *host, const Seat *seat);

/* Loads the groups that the order needs, changes the game and saves the seat. The caller saves the
 * game and journals the result. NULL only after a failure. */
Receipt *ordering_run(Author *author, Game *game, const StoredOrder *order, OrderLimits limits,
                      OrderFate fate);

/* ---- ordering_trial.c ---- */

Game *ordering_load_whole(Host *host, const Player *player);

/* On what the race can see of a whole game, which it takes over. */
Receipt *ordering_try(Host *host, const Player *player, Game *game, Submission given,
                      const StoredOrder *order, OrderFate fate);

/* Tries an order of so many commands for a later turn, and keeps it. */
Receipt *ordering_store(Host *host, const Player *player, Submission given,
                        const StoredOrder *order, int commands, GError **error);
