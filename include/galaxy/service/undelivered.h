/* What the game master hears of letters that did not arrive. */
#pragma once

#include "galaxy/service/host.h"
#include "galaxy/store/outbox.h"

/* Inside a transaction: one letter about all these Queued, which have just been set aside. */
void undelivered_report(Host *host, const GPtrArray *refused);
