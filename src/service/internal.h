/* The parts of their use cases that services lend to one another. Nothing here checks a phase. */
#pragma once

#include "answers.h"
#include "envelope.h"
#include "galaxy/service/post.h"
#include "galaxy/service/snapshot.h"

/* ---- A turn ---- */

/* Runs a running game's next turn and its stored orders, and queues the reports. The next deadline
 * is at least `margin` seconds away. */
void turns_play(Host *host, HostedGame *hosted, int margin);

/* As a turn begins, and `hosted` has its number and deadline: runs the orders that were stored for
 * it, and mails their receipts, but for those that it leaves for `later`. The game is whole, and
 * `seats` are all of its seats. Returns the JournalEntries for the caller to add once it has saved
 * the position. */
GPtrArray *ordering_run_stored(Host *host, const HostedGame *hosted, Game *game, GPtrArray *seats,
                               Answers *later);

/* ---- The deadline ---- */

/* The least time that players get after a turn that came outside the schedule. */
enum { MARGIN_OFF_SCHEDULE = 12 * HOUR };

/* Sets the deadline to the first slot at least `margin` seconds away, and the reminder before it.
 * The caller saves the record. */
void deadline_set(Host *host, HostedGame *hosted, int margin);

/* ---- The journal ---- */

/* Makes, saves and journals a change to the present position. The text is, for JOURNAL_ANNOUNCE,
 * the announcement; JOURNAL_RENAME, the race's new name; JOURNAL_EDIT, the kind, id, key and value,
 * a line each; JOURNAL_END, the winners' names, a line each. */
gboolean history_change(Host *host, HostedGame *hosted, JournalKind kind, int race,
                        const char *text, GError **error);

/* Changes a whole game as the journal's entry did. An edit replaces the game. */
gboolean history_apply(Game **game, JournalKind kind, int race, const char *text, GError **error);

/* ---- Snapshots ---- */

/* Of a whole game, which it borrows; or takes over. */
Snapshot *snapshot_of(const Game *game, int race);
Snapshot *snapshot_take(Game *game, int race);

/* Tries an order on what the race sees. The snapshot then shows what it would see afterwards. */
OrderResult *snapshot_try(Snapshot *snapshot, const char *text, OrderContext context);

/* Loads the reader's memory for one on which an order has been tried. */
void snapshot_add_memory(Snapshot *snapshot, Host *host, const HostedGame *hosted);

/* ---- Seats and letters ---- */

/* Saves a seat with this password (NULL for a bot), welcomes its player, and starts a full game
 * that starts itself. */
gboolean seats_admit(Host *host, HostedGame *hosted, Seat *seat, const char *password,
                     GError **error);

/* What a game's rules change in the manual and add to it; nothing for the standard ones. */
Message *manual_supplement(Host *host, const HostedGame *hosted, const Language *language);
