/* What is served, to whom, and by which function. */
#pragma once

#include "visit.h"

/* Says the response. FALSE is a refusal, for which the router says the error. As with a service,
 * the transaction is committed all the same. One that writes may be run again, in a new pass. */
typedef gboolean Handler(Visit *visit, GError **error);

typedef enum {
    FOR_ANYBODY,
    FOR_DEVICE,   /* a browser that has signed in to something */
    FOR_SEAT,     /* one that has signed in to {game} */
    FOR_PROGRAM,  /* whoever gives a password of {game} as a bearer token */
    FOR_PRACTICE, /* a browser that has a practice game, which is then the host's only one */
} Audience;

/* Without any of the first three, a handler runs in a transaction that reads. */
typedef enum {
    WRITES = 1 << 0,
    TRANSACTS = 1 << 1,     /* it begins and ends its transactions itself; only FOR_ANYBODY */
    NEEDS_NO_HOST = 1 << 2, /* only FOR_ANYBODY */
    SPEAKS_JSON = 1 << 3,   /* so do its refusals, and the body of a POST is text and not a form */
    RUNS_ONCE = 1 << 4,     /* for a seat's Idempotency-Key, or a form's field "key" */
    COSTLY = 1 << 5,      /* it counts against the seat's [limits] web_requests, or the client's */
    NO_STAND_IN = 1 << 6, /* it is only for the seat's own player */
} RouteFlags;

typedef struct {
    const char *method; /* GET, which also serves HEAD and changes nothing; or POST */
    const char *path;   /* {name} stands for one part of it */
    Audience audience;
    guint flags;
    Handler *handler;
} Route;

/* Each ends with a row of zeroes. */
extern const Route site_routes[], club_routes[], sign_in_routes[], api_routes[], play_routes[],
    seat_routes[], practice_routes[], language_routes[];
