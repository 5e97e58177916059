/* Publishing a finished game's record, and checking one. */
#pragma once

#include "galaxy/format/record.h"
#include "galaxy/store/store.h"

/* What stands in a record for an address in an announcement. */
#define WITHHELD "[withheld]"

/* A started game's whole history, undone turns too. NULL only after a failure of the store. */
Record *audit_transcribe(Store *store, const HostedGame *hosted);

/* Is shown the game each time that reports were mailed, with their date. */
typedef void ReportWatcher(const Game *game, gint64 time, void *data);

/* Checks the opening against its commitment, plays the game again, and returns it as it ended. An
 * error (EX_DATAERR) names the first turn that is not as recorded. `watch` may be NULL. */
Game *audit_replay(const Record *record, ReportWatcher *watch, void *data, GError **error);

/* For a transcript that has replayed to `last`: what was checked, and all that the game master did.
 */
void audit_describe(const Record *record, const Game *last, GString *out);
