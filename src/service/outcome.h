/* What a new position needs before it can be made real: its pieces, memories and mail. */
#pragma once

#include "answers.h"
#include "aside.h"

/* The stored orders that ran as a turn began. */
typedef struct {
    const Game *before;
    GPtrArray *entries; /* JournalEntry */
    Answers *owed;
    const GPtrArray *plans; /* JournalEntry: of the standing orders before the turn */
} Opening;

/* Makes that aside, once for each version `of_game`. `opening` is NULL at the start. Returns NULL
 * if the store has failed. */
Aside *outcome_prepare(Host *host, HostedGame *hosted, const Game *game, const GPtrArray *seats,
                       const Opening *opening, const char *of_game);

void outcome_keep(Host *host, HostedGame *hosted, const Game *game, const Aside *prepared);
