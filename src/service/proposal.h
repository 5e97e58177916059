/* A proposal in the journal. */
#pragma once

#include "galaxy/service/host.h"

/* Whether an entry only proposes a treaty, and so is not its race's order for the turn. */
gboolean proposal_is_entry(const JournalEntry *entry);
