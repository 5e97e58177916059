/* What every part of the host works with. */
#pragma once

#include "galaxy/base/error.h"
#include "galaxy/mail/compose.h"
#include "galaxy/service/config.h"
#include "galaxy/store/store.h"

enum { MINUTE = 60, HOUR = 60 * MINUTE, DAY = 24 * HOUR };

typedef enum { FLUSH_DUE, FLUSH_ALL } FlushScope; /* FLUSH_ALL ignores the pauses between retries */

/* What a front may show while the work goes on. Any of these may be NULL. */
typedef struct {
    void (*log)(const char *line, void *data);
    void (*warning)(const char *line, void *data);       /* of trouble that fails nothing */
    void (*lap)(const char *step, void *data);           /* a step of a turn has ended */
    void (*progress)(guint done, guint all, void *data); /* of a turn's reports, one at a time */
    void *data;
} Observer;

typedef struct {
    Config *config;
    Store *store;
    gint64 now; /* when the present transaction began */
    Observer observer;
    gboolean echo_log;      /* the log's lines go to standard error too */
    GTimer *stopwatch;      /* if set, host_lap prints where the time goes */
    FlushScope flush_scope; /* of the flush with which the program ends */
} Host;

/* `config` is the file that -c named, or NULL. */
Host *host_open(const char *config, GError **error);
void host_close(Host *host);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Host, host_close)

/* Unix time, or $GALAXY_NOW (ISO 8601) if that is set: a rehearsal can run on a clock of its own.
 */
gint64 host_clock(void);

/* Begins a transaction, and sets `now`. A failure of the database sticks: services then do nothing
 * and find nothing, and ending the transaction reports it. */
void host_begin(Host *host, Access access);
gboolean host_commit(Host *host, GError **error);
gboolean host_abort(Host *host, GError **error);
gboolean host_failed(const Host *host);

/* Commits work that is `done`. Else it undoes the work, and returns FALSE; a failure of the store
 * then replaces the error, which would be only its consequence. */
gboolean host_finish(Host *host, gboolean done, GError **error);

/* One line in the server's log, and one in a game's journal that changes no position. */
void host_log(Host *host, const char *format, ...) G_GNUC_PRINTF(2, 3);
void host_note(Host *host, const HostedGame *hosted, int race, const char *format, ...)
    G_GNUC_PRINTF(4, 5);

/* Prints "program: message" on standard error, and returns the status to exit with. */
int host_complain(const GError *error);

/* "Fri 25 Dec 2026 18:00 UTC", in a zone or with NULL in UTC. */
char *host_time_text(gint64 time, GTimeZone *zone);

/* Ends a step of the work that the stopwatch times. */
void host_lap(Host *host, const char *step);

/* ---- Queueing letters, inside a transaction. A failure fails the transaction. ---- */

typedef enum { ORDINARY, SECRET } Secrecy;

/* Fills in the draft's sender and date. A bot has no address, and is sent nothing. */
void host_send(Host *host, Draft draft, Secrecy secrecy);

/* A letter of plain text to a race, with the game's name before the subject; and one to the game
 * master. */
void host_tell(Host *host, const HostedGame *hosted, const Seat *seat, const char *subject,
               const char *text);
void host_tell_gm(Host *host, const char *subject, const char *text);

/* Whether something has happened fewer than `limit` times in the last `period` (a day at most).
 * If so, it now counts as having happened once more. */
gboolean host_allows(Host *host, const char *what, int limit, int period);

/* ---- Letters in: intake.c and fetch.c ---- */

/* Handles one letter in a transaction of its own, and sends nothing yet. FALSE: nothing was
 * changed, and the letter must be delivered again. */
gboolean host_letter(Host *host, GBytes *raw, GError **error);

/* Does so for each letter in the mailbox. FALSE if any may still wait there, also because another
 * program is fetching (only then EX_UNAVAILABLE). */
gboolean host_fetch(Host *host, GError **error);

/* ---- Letters out: outbox.c ---- */

/* Sends what waits, outside any transaction. FALSE if a failure has left letters waiting. */
gboolean host_flush(Host *host, FlushScope scope, GError **error);

/* Inside a transaction: if a robot's letter is a bounce of one of ours, tells the game master. */
void host_bounce(Host *host, const Letter *letter);

/* Inside a transaction: what waits, what is set aside and what has bounced, for the game master. */
void host_list_outbox(Host *host, GString *out);
