/* Standing orders in a hosted game. What they write belongs to the turn that they ran before, and
 * is journalled with the position that it gave: so a rollback of the turn undoes that too. */
#pragma once

#include "galaxy/engine/standing.h"
#include "galaxy/service/host.h"

/* The JournalEntries of a run, once its turn has added to the news. `seats` are all of the game's.
 */
GPtrArray *plans_entries(const PlanRun *run, const GPtrArray *seats);

/* The JournalEntries with the news that came with a position, but for that of races which have
 * changed hands in it. */
GPtrArray *plans_past_news(Host *host, const HostedGame *hosted, gint64 position);

/* What a position's entries have to tell a race, from worded_in_all; or NULL. */
const char *plans_news_in(const GPtrArray *entries, int race);
