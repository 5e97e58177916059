/* One step of an itinerary, for a fleet that is in orbit. */
#pragma once

#include "standing.h"

typedef enum {
    DONE,          /* and it took no time */
    DONE_FOR_TURN, /* and the fleet can do no more in this turn */
    UNDER_WAY,     /* it takes more turns */
    WAITS,         /* it cannot be done now */
    NEVER,
} Outcome;

/* A fleet's turn. */
typedef struct {
    Order *order;
    Plan *plan;    /* a copy, which moves on */
    guint present; /* the place in it of the step that is not done */
    int fleet;
    const Planet *planet; /* where it is */
    Message *deeds;       /* the items of a list */
    Message *cause;       /* of a step that WAITS, or can NEVER be done */
} Trip;

Outcome trip_take_step(Trip *trip);
