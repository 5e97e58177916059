/* A race's orders: running, storing and checking them, inside a transaction. */
#pragma once

#include "galaxy/service/receipt.h"

/* An order as its player gives it. */
typedef struct {
    int turn;
    const char *text;
    const char *sender;     /* the address that it came from; may be NULL */
    const char *message_id; /* for the receipt of a stored order to answer; may be NULL */
} Submission;

/* These three mail nothing. A refusal changes nothing; NULL without an error comes only after a
 * failure of the store. */
typedef Receipt *OrderService(Host *host, const Player *player, Submission order, GError **error);

/* Runs an order for the present turn, or stores one for a later turn. */
OrderService ordering_give;

/* The same, and it marks the race as finished with that turn. The text may be empty. */
OrderService ordering_finish;

/* Tries it on the present position, as far as the race can see, and changes nothing. */
OrderService ordering_check;

/* As a turn begins, and `hosted` has its number and deadline: runs the orders that were stored for
 * it, and mails their receipts. The game is whole, and `seats` are all of its seats. Returns the
 * JournalEntries for the caller to add once it has saved the position. */
GPtrArray *ordering_run_stored(Host *host, const HostedGame *hosted, Game *game, GPtrArray *seats);
