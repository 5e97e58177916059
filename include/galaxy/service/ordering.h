/* A race's orders: running, storing and checking them. */
#pragma once

#include "galaxy/service/host.h"

/* As a turn begins, and `hosted` has its number and deadline: runs the orders that were stored for
 * it, and mails their receipts. The game is whole, and `seats` are all of its seats. Returns the
 * JournalEntries for the caller to add once it has saved the position. */
GPtrArray *ordering_run_stored(Host *host, const HostedGame *hosted, Game *game, GPtrArray *seats);
