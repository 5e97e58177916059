/* What every service works with: the configuration, the clock, transactions, the log and locks.
 *
 * A service is a whole use case. It checks the game's phase and its own arguments, which may be as
 * a person typed them, makes the change, and queues the letters that go with it. It runs inside the
 * caller's transaction, unless it says otherwise.
 *
 * One that can refuse takes a GError and returns FALSE, 0 or NULL. It has then changed nothing but
 * the log and the counts of attempts, so the caller may commit. If it sets no error there is nobody
 * to answer: that was spam or a flood, or the store has failed, which the commit reports. */
#pragma once

#include "galaxy/base/error.h"
#include "galaxy/service/config.h"
#include "galaxy/store/store.h"

enum { MINUTE = 60, HOUR = 60 * MINUTE, DAY = 24 * HOUR };

/* The most bytes in a text of the game master's. */
enum { GM_TEXT_MAX = 10000 };

/* What a front may show while the work goes on. Any of these may be NULL. */
typedef struct {
    void (*log)(const char *line, void *data);
    void (*warning)(const char *line, void *data);       /* of trouble that fails nothing */
    void (*lap)(const char *step, void *data);           /* a step of a turn has ended */
    void (*progress)(guint done, guint all, void *data); /* of a turn's reports, one at a time */
    void *data;
} Observer;

typedef struct Passes Passes;
typedef struct Lock Lock;

typedef struct {
    Config *config;
    Store *store;
    gint64 now; /* when the present transaction began */
    Observer observer;
    /* The language that whoever is being served has asked for, and that of the game which a letter
     * names. Either may be NULL. */
    const Language *asker, *asked_game;
    Passes *passes;
    Lock *reports;  /* held from queueing a big turn's reports until the flush; or NULL */
    Lock *practice; /* on its folder, if it is a practice game's. Such a host posts nothing */
} Host;

/* `config` is the file that -c named, or NULL. A database is made only for a configuration that
 * has had none; one that has gone missing is an EX_TEMPFAIL error. */
Host *host_open(const char *config, GError **error);
Host *host_open_with(Config *config, GError **error); /* takes it over */

/* For practice.h. It takes both over, and leaves no mark that there has been a database. */
Host *host_open_practice(Config *config, Lock *folder, GError **error);

void host_close(Host *host);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Host, host_close)

/* For a program that keeps a host open, between transactions. The first says whether the file at
 * the database's path is still the one that it has, in the same format. The second does the
 * housekeeping that closing would. */
gboolean host_is_current(Host *host);
void host_tidy(Host *host);

/* Unix time; or $GALAXY_NOW (ISO 8601), so that a rehearsal can run on a clock of its own. */
gint64 host_clock(void);

/* Begins a transaction, and sets `now`. A failure of the database sticks: services then do nothing
 * and find nothing, and ending the transaction reports it. */
void host_begin(Host *host, Access access);
gboolean host_commit(Host *host, GError **error);
gboolean host_abort(Host *host, GError **error);

/* Commits work that is `done`. Else it undoes the work, and returns FALSE; a failure of the store
 * then replaces the error, which would be only its consequence. */
gboolean host_finish(Host *host, gboolean done, GError **error);

/* A write transaction whose slow parts, such as a turn, hold up no other game:
 *
 *     do {
 *         host_begin_pass(host);
 *         done = work(host, error);
 *     } while (host_repeat(host, error));
 *     return host_finish(host, done, error);
 *
 * A service that comes to something slow undoes the pass, does that with the database free, and
 * lets the rest of the pass run out as after a failure. The next pass finds the result. A pass that
 * changed a game whose turn another program is making is repeated after that turn. Only the last
 * pass is kept, so the work must have no effect outside the database. host_repeat clears the error
 * of a pass that is given up. */
void host_begin_pass(Host *host);
gboolean host_repeat(Host *host, GError **error);

/* A step is a part of a transaction that can be undone alone. */
void host_begin_step(Host *host);
void host_end_step(Host *host, gboolean keep);

/* One line in the server's log, and one in a game's journal that changes no position. */
void host_log(Host *host, const char *format, ...) G_GNUC_PRINTF(2, 3);
void host_note(Host *host, const HostedGame *hosted, int race, const char *format, ...)
    G_GNUC_PRINTF(4, 5);

/* Tells the observer that a step of the work has ended. */
void host_lap(Host *host, const char *step);

/* A job that only one program may do at a time. It ends with its program, however that ends.
 * This never waits. NULL without an error means that another program has the job. */
Lock *lock_try(const Config *config, const char *job, GError **error);

void lock_release(Lock *lock);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Lock, lock_release)
