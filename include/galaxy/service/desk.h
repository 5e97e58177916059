/* Running an order for a seat, with all that it asks of the host, and answering it. */
#pragma once

#include "galaxy/service/host.h"

typedef struct {
    const StoredOrder *order; /* its turn is the present one */
    JournalKind kind;         /* JOURNAL_ORDER or JOURNAL_STORED_ORDER */
    const char *references;   /* of its letter; may be NULL */
    const char *remark;       /* a paragraph for the top of the reply; may be NULL */
    int fellows;              /* other stored orders of the race, with which it shares its merges */
    gboolean brief;           /* Z and F are not answered */
} Errand;

/* Loads the groups that the order needs, changes the game and the seat, and saves the seat. The
 * caller saves the game, and journals the returned result. NULL only after a failure. */
OrderResult *desk_run(Host *host, const HostedGame *hosted, Game *game, Seat *seat,
                      const Errand *errand);

/* Answers as desk_run would, as far as the race can see, and changes nothing. The order's turn may
 * be a later one. */
void desk_check(Host *host, const HostedGame *hosted, Seat *seat, const Errand *errand);
