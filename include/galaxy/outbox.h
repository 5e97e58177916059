/* The outbox: letters are queued in the transaction that causes them, and leave afterwards. */
#pragma once

#include "galaxy/store.h"

typedef struct {
    const char *recipient, *message_id, *subject;
    GBytes *body;
    gint64 time;
    gint64 position; /* if it is a turn's report, of which; else 0 */
    gboolean secret; /* it holds a password or a code, and is wiped once sent */
} Outgoing;

void outbox_add(Store *store, const Outgoing *letter);

/* Whether a position has reports that wait, and none that has left. */
gboolean outbox_reports_stuck(Store *store, gint64 position);
