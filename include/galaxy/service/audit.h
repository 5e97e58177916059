/* Publishing a finished game's record, and checking one with no server at all. */
#pragma once

#include "galaxy/format/record.h"
#include "galaxy/format/withholding.h"
#include "galaxy/service/host.h"
#include "galaxy/service/report_file.h"

/* An ended game's whole history, undone turns too. */
Record *audit_publish(Host *host, const HostedGame *hosted, GError **error);

/* A time that a game went on from a backup. What was played in between is in no record. */
typedef struct {
    int turn;           /* that the backup had; -1 if the game had not started */
    gint64 from, until; /* the backup's time, and that of the next thing that the record has */
} Restore;

/* The record's Restores, in order. */
GArray *audit_restores(const Record *record);

/* Whether the record is of the game whose first report gave this hash. */
gboolean audit_check_hash(const Record *record, const char *hash, GError **error);

/* Is shown the game each time that reports were mailed, with their date. */
typedef void ReportWatcher(const Game *game, gint64 time, void *data);

/* Checks the opening against its commitment, plays the game again, and returns it as it ended. An
 * error (EX_DATAERR) names the first turn that is not as recorded. `watch` may be NULL. */
Game *audit_replay(const Record *record, ReportWatcher *watch, void *data, GError **error);

/* A turn has an edition for each time that its reports were made. */
typedef struct {
    const char *reader; /* a race's name in that turn, at the start or at the end; or "GM" */
    int turn, edition;  /* -1 and 0 for the last */
    Format format;
    Charset charset;
    const Language *language;
} WantedReport;

/* Replays the whole record, and gives one report as it was mailed. */
GBytes *audit_report(const Record *record, WantedReport wanted, GError **error);
