/* The requests that have been carried out, as hashes. Failures stick, as in store.h. */
#pragma once

#include "galaxy/store/store.h"

/* What can take a deed back. Stored numbers. */
typedef enum {
    DEED_FINAL,  /* nothing: a letter has left, or the game master has acted */
    DEED_ORDER,  /* a rollback of its turn */
    DEED_STORED, /* discarding the orders that wait for its turn */
    DEED_MARK,   /* whatever lifts a race's mark of having finished, but for its own word */
} DeedKind;

/* A seat's id, or else a name for somebody who has no seat. */
typedef struct {
    gint64 seat;
    const char *author;
} DeedOwner;

typedef struct {
    DeedKind kind;
    int turn; /* in which it acts; 0 without a seat */
    gint64 time;
    int words;
    char *hash;        /* of so many words */
    char *letters;     /* hashes of the Message-IDs of its letter and of the answers to that */
    gboolean followed; /* its letter held another request, which was left alone */
} Deed;

/* The owner's oldest go, so that `most` are left. */
void deeds_add(Store *store, DeedOwner owner, const Deed *deed, int most);

/* An owner's Deeds, those of the fewest words first. */
GPtrArray *deeds_of(Store *store, DeedOwner owner);

void deeds_forget_seat(Store *store, const Seat *seat);
void deeds_forget_marks(Store *store, const Seat *seat);

/* Forgets the orders that a game has run after its present turn. */
void deeds_forget_undone(Store *store, const HostedGame *hosted);

/* A mark in the outbox; and the Message-IDs (char *) of the first letters, reports aside, that have
 * been queued since for a seat, or without one for an address. */
gint64 deeds_outbox_mark(Store *store);
GPtrArray *deeds_answers_since(Store *store, gint64 mark, gint64 seat, const char *address);
