/* Orders that wait for their turn: how the journal shows them, and what changes them meanwhile.
 * Those that have run are changed too, since a rollback makes them run again. */
#pragma once

#include "galaxy/service/host.h"

/* The journal's entry for storing an order. It has no commands: they come when the order runs. */
char *stored_entry(int turn, int commands);

/* The turn for which an entry has stored an order; 0 if it is no such entry. */
int stored_turn_of(const JournalEntry *entry);

/* Adds the commands of the orders that still wait to their JournalEntries, as comments. */
void stored_show_waiting(Host *host, const HostedGame *hosted, GPtrArray *entries);

/* Gives races their present names in all orders. `before` are the game's Seats as they were. */
void stored_follow_names(Host *host, const HostedGame *hosted, const GPtrArray *before);

/* Takes out of a race's orders up to turn `last` all that is about its player: O ADDR, O PASS, O
 * TEMPPASS, Q, #finish, and where they came from. Returns how many commands the orders that wait
 * have lost. */
int stored_disarm(Host *host, const HostedGame *hosted, int race, int last);

/* The commands that make or change names in those of a race's orders that are to run up to a turn;
 * no more than `most` of them. */
char *stored_naming(Host *host, const HostedGame *hosted, int race, int turn, int most);

/* A race's waiting orders with their commands, or a sentence that it has none; and for its own
 * player, its stand-ins. `reader` is NULL for that player. */
Message *stored_listing(Host *host, const HostedGame *hosted, const Seat *seat,
                        const StandIn *reader);

/* A paragraph that lists a race's waiting orders by turn; NULL if it has none. */
Message *stored_summary(Host *host, const HostedGame *hosted, int race);
