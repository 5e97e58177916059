/* The state of upkeep. */
#pragma once

#include "galaxy/engine/game.h"

/* A race's last turn. */
typedef struct {
    double cost, taxes;
    gint64 deserted;
    gboolean recovering; /* it was the first of two turns without debt */
} Bill;

typedef struct {
    int race_count;
    Bill bills[RACES_MAX];
} Bills;

static inline Bill *bill_of(void *const *states, int race)
{
    return &((Bills *)states[HOUSE_UPKEEP])->bills[race];
}
