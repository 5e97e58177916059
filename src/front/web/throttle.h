/* How often something may happen, counted in memory so that a reader need not write. The counts end
 * with the program. Any thread may use them. */
#pragma once

#include <glib.h>

typedef struct Throttle Throttle;

Throttle *throttle_new(void);
void throttle_free(Throttle *throttle);

/* `limit` times at once, and as many in each `period` of seconds from then on. */
typedef struct {
    int limit, period;
} Rate;

/* Counts it and returns 0 if there is room; else the seconds until there will be. */
int throttle_take(Throttle *throttle, const char *what, Rate rate);

/* Takes one count back. */
void throttle_return(Throttle *throttle, const char *what, Rate rate);

/* Forgets what has its whole room again. */
void throttle_prune(Throttle *throttle);
