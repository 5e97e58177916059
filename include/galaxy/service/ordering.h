/* A race's orders: running, storing and checking them, inside a transaction. */
#pragma once

#include "galaxy/service/receipt.h"

/* An order as its player gives it. */
typedef struct {
    int turn;
    const char *text;
    const char *sender;    /* the address that it came from; may be NULL */
    Thread thread;         /* which its protocol answers */
    const Message *remark; /* a paragraph for the top of that; may be NULL */
    gboolean shown;        /* the front shows the protocol itself */
} Submission;

/* An order that is run or checked is answered by mail: with its protocol, and then with any new
 * password or last report that it has asked for. That uses up the Receipt's answers and snapshot.
 * `shown` keeps those, and spares only the protocol, unless that has to warn an old address. */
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

/* Answers an order that has been run or checked, as ordering.h promises. */
void receipt_mail(Host *host, const HostedGame *hosted, Receipt *receipt, Submission order);
