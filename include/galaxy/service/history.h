/* The game master's changes to a position, and going back over what the journal holds. */
#pragma once

#include "galaxy/service/host.h"

/* Makes, saves and journals a change to the present position, and returns the whole game. The text
 * is, for JOURNAL_ANNOUNCE, the announcement; JOURNAL_RENAME, the race's new name; JOURNAL_EDIT,
 * the kind, id, key and value, a line each; JOURNAL_END, the winners' names, a line each. */
Game *history_change(Host *host, HostedGame *hosted, JournalKind kind, int race, const char *text,
                     GError **error);

/* Changes a whole game as the journal's entry did. An edit replaces the game. */
gboolean history_apply(Game **game, JournalKind kind, int race, const char *text, GError **error);

/* Goes back to the moment before `turn` was run. */
gboolean history_rollback(Host *host, HostedGame *hosted, int turn, GError **error);

/* Replays the journal from the first position and compares every later one. Sets `turns` to the
 * number replayed; an error names the first turn that differs. */
gboolean history_verify(Host *host, const HostedGame *hosted, int *turns, GError **error);
