/* A race's orders: running, storing and checking them. */
#pragma once

#include "galaxy/service/post.h"
#include "galaxy/service/snapshot.h"

typedef enum {
    ORDER_RUN,
    ORDER_CHECKED,
    ORDER_STORED,
    ORDER_RUN_FROM_STORE, /* as its turn began */
} OrderFate;

/* What an order has saved its race from, which was within a Q's turns of leaving the game. */
typedef enum { NO_REPRIEVE, REPRIEVE_FROM_QUIT, REPRIEVE_FROM_SILENCE } Reprieve;

typedef struct {
    OrderFate fate;
    int turn; /* for which it was given */
    int commands;
    int commands_before; /* if it was stored: those that waited for the same turn already */
    Reprieve reprieve;
    gboolean ends_absence; /* the race was under @ AWAY, which this ends or would end */
    gboolean finished;     /* the race is now marked so for the present turn */

    OrderResult *result; /* of a trial, if it was checked or stored */
    Seat *seat;          /* with the options that the order has left, or would leave */
    gboolean new_packer; /* it has chosen another */
    char *old_address;   /* if it has changed the seat's */
    char *new_password;  /* if it has asked for one */
    Message *stored;     /* with that: what orders are stored under the old one, if any */
    GStrv issued;        /* the passwords of the result's `stand_ins`; NULL if there are none */
    StandIn *stand_in;   /* that gave it; NULL for the seat's own player */
    GArray *news;        /* the letters to its treaties' other parties, until they are queued */
    Message *listing;    /* the stored orders, if it has asked for them */
    char *situation;     /* if it is `shown`: the race's situation_word, as it now is */
    Snapshot *snapshot;  /* afterwards, if it was checked or has a Z or F that is to be answered */
} Receipt;

static inline gboolean receipt_has_run(const Receipt *receipt)
{
    return receipt->fate == ORDER_RUN || receipt->fate == ORDER_RUN_FROM_STORE;
}

void receipt_free(Receipt *receipt);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Receipt, receipt_free)

/* An order as its player gives it. */
typedef struct {
    int turn;
    const char *text;
    const char *sender;       /* the address that it came from; may be NULL */
    Thread thread;            /* which its protocol answers */
    const Message *remark;    /* a paragraph for the top of that; may be NULL */
    gboolean shown;           /* the front shows the protocol itself */
    const char *situation;    /* the situation_word for which it was made; NULL for any */
    const char *address_page; /* where O ADDR sends a player whose address is unproven; or NULL */
} Submission;

/* An order is answered by mail: with its protocol, and then with any new
 * password or last report that it has asked for. That uses up the Receipt's answers and snapshot.
 * `shown` keeps those, and spares the protocol, unless that has to warn an old address. A check
 * that is shown mails nothing, and needs only a transaction that reads. A stand-in's answers go to
 * the stand-in, and the seat's player is mailed each protocol but a check's. */
typedef Receipt *OrderService(Host *host, const Player *player, Submission order, GError **error);

/* Runs an order for the present turn, or tries one for a later turn and stores it. */
OrderService ordering_give;

/* The same, and it marks the race as finished with that turn, or lifts that mark. The text may be
 * empty. */
OrderService ordering_finish, ordering_unfinish;

/* Tries it on the present position, as far as the race can see, and changes nothing. */
OrderService ordering_check;

/* What a protocol that is `shown` has besides its answers, in words. What there is not is NULL. */
typedef struct {
    GPtrArray *notes;           /* char *: paragraphs */
    GString *report;            /* for Z */
    GString *tables, *warnings; /* for F */
    GString *plans;             /* in a check without F: what standing orders will do */
} Showing;

Showing ordering_show(Host *host, const Player *player, const Receipt *receipt);

void showing_clear(Showing *showing);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Showing, showing_clear)
