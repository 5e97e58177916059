/* What a change of player clears. Nothing else decides it. The caller saves the seat. */
#pragma once

#include "galaxy/service/host.h"

typedef enum { TO_PERSON, TO_COMPUTER } Successor;

/* Before a seat goes to another person or to the computer: nothing of its player's is left but what
 * orders have already done to the galaxy. It keeps its address and password for the caller.
 * Returns a line for the game master if that cancels standing orders; else NULL. */
Message *succession_clear(Host *host, HostedGame *hosted, Seat *seat, Successor successor);

/* When a seat gets a new address or password, and may or may not stay with the same person. Returns
 * paragraphs for that person on how the race stands; NULL unless it is playing. */
Message *succession_guard(Host *host, const HostedGame *hosted, Seat *seat);

/* After a player's own O PASS: whoever knew the old password cannot take the seat by a stored
 * order. Returns a paragraph on what is stored; NULL if nothing was. */
Message *succession_lock_out(Host *host, const HostedGame *hosted, const Seat *seat);

/* Whether an entry is that of a clean start, which is no order of the race's. */
gboolean succession_is_entry(const JournalEntry *entry);

/* The part of a clean start that is in the position, and must be made again after a rollback.
 * Returns how many standing orders it cancels. */
guint succession_clear_position(Host *host, HostedGame *hosted, int index);
