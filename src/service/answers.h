/* The protocols of stored orders that have a Z or an F. Each costs as much as a report, so they are
 * composed with the turn's reports, while the database is free. */
#pragma once

#include "galaxy/engine/memory.h"
#include "galaxy/service/ordering.h"
#include "pile.h"

typedef GArray Answers;

Answers *answers_new(void);

/* Takes the receipt over. Its order was the last of so many `entries`. */
void answers_add(Answers *answers, Receipt *receipt, const char *message_id, guint entries);

gboolean answer_needs_memory(const OrderResult *result);

/* Lets the answer to a stored order know what the turn has shown. The race's lasting memory takes
 * that in only after all stored orders, so the caller gives it back the one that is returned. */
Memory *answer_inform(Game *game, const Receipt *receipt);

/* As the aside's work. `before` is the game in which the JournalEntries began to run. */
Pile *answers_compose(const Answers *answers, Aside *aside, const HostedGame *hosted,
                      const Game *before, const GPtrArray *entries);
