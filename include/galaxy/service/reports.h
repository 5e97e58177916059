/* Reports as letters. */
#pragma once

#include "galaxy/engine/view.h"
#include "galaxy/service/host.h"

typedef enum { FORMAT_TEXT, FORMAT_JSON, FORMAT_HTML, FORMATS } Format;

/* "text" and so on, ending with NULL. */
extern const char *const format_names[];

/* A whole report as a file, with room that can be used again for the next one. */
typedef struct {
    char name[2 * NAME_LENGTH + sizeof "--1000000000.json"];
    const char *type;
    GString *text;
} ReportFile;

/* Names the file, and empties it for the caller to fill. */
void report_file_start(ReportFile *file, const Game *game, int reader, Format format);

/* The same, and fills it. The viewer writes its orders to the server's `address`. */
void report_file_write(ReportFile *file, const Game *game, const View *view, int reader,
                       Format format, gint64 time, const char *address);

Enclosure report_file_enclosure(const ReportFile *file);

void report_file_clear(ReportFile *file);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(ReportFile, report_file_clear)

/* Queues a report on a whole game, dated `time`, for each of the Seats, working on all processors.
 */
void reports_send(Host *host, const HostedGame *hosted, const Game *game, GPtrArray *seats,
                  gint64 time);

/* Queues the last turn's report for them again, as it was. */
void reports_resend(Host *host, const HostedGame *hosted, GPtrArray *seats);
