/* Putting letters into the outbox, and looking at them. */
#include "galaxy/store/outbox.h"

#include "db.h"
#include "galaxy/store/sending.h"

#define COLUMNS                                                                                    \
    "id, time, kind, seat, recipient, subject, secret, state, blame, attempts, faults,"            \
    " retry_time, cause, bounce, position"

void outbox_add(Store *store, const Outgoing *letter)
{
    db_run(store,
           "INSERT INTO outbox (time, recipient, message_id, subject, position, secret, kind, seat,"
           " stand_in) VALUES (?, ?, ?, coalesce(?, ''), ?, ?, ?, ?, ?)",
           INT(letter->time), TEXT(letter->recipient), TEXT(letter->message_id),
           TEXT(letter->subject), ID(letter->position), INT(letter->secret), INT(letter->kind),
           ID(letter->seat), ID(letter->stand_in));
    db_run(store, "INSERT INTO outbox_body VALUES (last_insert_rowid(), ?, ?)", BYTES(letter->body),
           TEXT(letter->words));
}

void outbox_withdraw_seat(Store *store, gint64 seat)
{
    if (db_run(store, "DELETE FROM outbox WHERE state IN (?, ?) AND seat = ?", INT(OUTBOX_WAITING),
               INT(OUTBOX_REFUSED), INT(seat)))
        store_set_fact(store, FACT_UNWIPED, TRUE);
}

void outbox_withdraw_reports(Store *store, gint64 position)
{
    db_run(store, "DELETE FROM outbox WHERE state IN (?, ?) AND position = ?", INT(OUTBOX_WAITING),
           INT(OUTBOX_REFUSED), INT(position));
}

void outbox_withdraw_turns(Store *store, const HostedGame *hosted)
{
    db_run(store,
           "DELETE FROM outbox WHERE state IN (?, ?) AND kind IN (?, ?, ?, ?)"
           " AND seat IN (SELECT id FROM seat WHERE game = ?)",
           INT(OUTBOX_WAITING), INT(OUTBOX_REFUSED), INT(POST_REPORT), INT(POST_REMINDER),
           INT(POST_DEADLINE), INT(POST_CHANGE), INT(hosted->id));
}

GArray *outbox_of_seat(Store *store, gint64 seat)
{
    g_autoptr(Rows) rows = db_query(
        store,
        "SELECT id FROM outbox JOIN outbox_body USING (id) WHERE state IN (?, ?) AND seat = ?",
        INT(OUTBOX_WAITING), INT(OUTBOX_REFUSED), INT(seat));
    GArray *ids = g_array_new(FALSE, FALSE, sizeof(gint64));

    while (db_next(store, rows))
        g_array_append_vals(ids, &(gint64){sqlite3_column_int64(rows, 0)}, 1);
    return ids;
}

/* A report stays late through its old mailbox's fault, and so moves no deadline. Blame without a
 * cause says nothing of the new one. */
void outbox_redirect(Store *store, gint64 id, const char *recipient, GBytes *body)
{
    db_run(store,
           "UPDATE outbox SET recipient = ?, state = ?, attempts = 0, faults = 0, retry_time = 0,"
           " sent_time = NULL, cause = NULL, untold = 0,"
           " blame = iif(position AND blame = ?, blame, ?) WHERE id = ?",
           TEXT(recipient), INT(OUTBOX_WAITING), INT(BLAME_RECIPIENT), INT(BLAME_NONE), INT(id));
    db_run(store, "UPDATE outbox_body SET data = ? WHERE id = ?", BYTES(body), INT(id));
}

/* ---- Single letters ---- */

static void *read_queued(Rows *rows)
{
    Queued *letter = g_new(Queued, 1);

    *letter = (Queued){.id = sqlite3_column_int64(rows, 0),
                       .time = sqlite3_column_int64(rows, 1),
                       .kind = sqlite3_column_int(rows, 2),
                       .seat = sqlite3_column_int64(rows, 3),
                       .recipient = db_text(rows, 4),
                       .subject = db_text(rows, 5),
                       .secret = sqlite3_column_int(rows, 6),
                       .state = sqlite3_column_int(rows, 7),
                       .blame = sqlite3_column_int(rows, 8),
                       .attempts = sqlite3_column_int(rows, 9),
                       .faults = sqlite3_column_int(rows, 10),
                       .retry_time = sqlite3_column_int64(rows, 11),
                       .cause = db_text(rows, 12),
                       .bounce = db_text(rows, 13),
                       .position = sqlite3_column_int64(rows, 14)};
    /* It indexes tables, so a damaged row must not lead outside them. */
    if ((guint)letter->kind >= POST_KINDS)
        letter->kind = POST_REPLY;
    return letter;
}

void queued_free(Queued *letter)
{
    g_free(letter->recipient);
    g_free(letter->subject);
    g_free(letter->cause);
    g_free(letter->bounce);
    g_free(letter);
}

static GPtrArray *collect(Store *store, Rows *rows)
{
    return db_collect(store, rows, read_queued, (GDestroyNotify)queued_free);
}

/* A later letter has told the deadline; or there is nothing left to remind of. */
static gboolean is_stale(Store *store, const Queued *letter)
{
    return db_int(
               store,
               "SELECT 1 FROM outbox WHERE id > ?1 AND (seat = ?2 OR stand_in ="
               " (SELECT stand_in FROM outbox WHERE id = ?1)) AND kind IN (?, ?) AND +state != ?",
               INT(letter->id), INT(letter->seat), INT(POST_REPORT), INT(POST_DEADLINE),
               INT(OUTBOX_STAGED)) ||
           (letter->kind == POST_REMINDER &&
            db_int(store,
                   "SELECT 1 FROM seat JOIN game ON game.id = seat.game WHERE seat.id = ?"
                   " AND (ordered_turn = turn OR paused OR dead)",
                   INT(letter->seat)));
}

static void mark_repeats(Store *store, GPtrArray *letters)
{
    g_autoptr(Rows) rows = db_query(
        store,
        "SELECT id FROM outbox AS copy WHERE state = ? AND EXISTS (SELECT 1 FROM outbox"
        " WHERE position = copy.position AND seat = copy.seat AND recipient = copy.recipient"
        " AND subject = copy.subject AND id < copy.id AND bounce IS NULL AND +state != ?)",
        INT(OUTBOX_WAITING), INT(OUTBOX_REFUSED));

    while (db_next(store, rows))
        FOR_EACH (Queued, letter, letters)
            letter->repeat |= letter->id == sqlite3_column_int64(rows, 0);
}

static void *read_waiting(Rows *rows)
{
    Queued *letter = read_queued(rows);

    letter->joinable = sqlite3_column_int(rows, 15);
    return letter;
}

GPtrArray *outbox_waiting(Store *store)
{
    Rows *rows = db_query(store,
                          "SELECT " COLUMNS ", kind = ? AND (SELECT typeof(words) = 'text'"
                          " FROM outbox_body WHERE id = outbox.id)"
                          " FROM outbox WHERE state = ? ORDER BY id",
                          INT(POST_CHAT), INT(OUTBOX_WAITING));
    GPtrArray *letters = db_collect(store, rows, read_waiting, (GDestroyNotify)queued_free);
    gboolean has_reports = FALSE;

    FOR_EACH (Queued, letter, letters) {
        has_reports |= letter->kind == POST_REPORT;
        if (letter->kind == POST_REMINDER || letter->kind == POST_DEADLINE)
            letter->stale = is_stale(store, letter);
    }
    if (has_reports)
        mark_repeats(store, letters);
    return letters;
}

static void *read_body(Rows *rows)
{
    const void *data = sqlite3_column_blob(rows, 0);

    return g_bytes_new(data, sqlite3_column_bytes(rows, 0));
}

GBytes *outbox_body(Store *store, gint64 id)
{
    return db_first(store, db_query(store, "SELECT data FROM outbox_body WHERE id = ?", INT(id)),
                    read_body);
}

/* ---- For the game master ---- */

GPtrArray *outbox_troubles(Store *store)
{
    return collect(store,
                   db_query(store,
                            "SELECT " COLUMNS " FROM outbox"
                            " WHERE state IN (?, ?) OR bounce NOT NULL AND blame != ? ORDER BY id",
                            INT(OUTBOX_WAITING), INT(OUTBOX_REFUSED), INT(BLAME_REPLACED)));
}

Queued *outbox_set_bounced(Store *store, const char *id, const char *cause, gboolean our_fault)
{
    /* In any state: a bounce may be quicker than the record that its letter has left. */
    gint64 row = db_int(
        store, "SELECT id FROM outbox WHERE ? IN (message_id, provider_id) AND bounce IS NULL",
        TEXT(id));

    if (!row)
        return NULL;
    db_run(store,
           "UPDATE outbox SET bounce = ?1, blame = iif(?2, ?3, iif(blame = ?3, ?4, blame))"
           " WHERE id = ?5",
           TEXT(cause), INT(our_fault), INT(BLAME_LETTER), INT(BLAME_NONE), INT(row));
    return db_first(store, db_query(store, "SELECT " COLUMNS " FROM outbox WHERE id = ?", INT(row)),
                    read_queued);
}

gboolean outbox_is_failing(Store *store, const char *recipient, gint64 except)
{
    return db_int(
        store,
        "SELECT state != ?1 OR bounce NOT NULL AND blame NOT IN (?5, ?6) FROM outbox"
        " WHERE recipient = ?2 AND id != ?3 AND (state = ?1 OR blame = ?4 AND cause NOT NULL)"
        " ORDER BY id DESC LIMIT 1",
        INT(OUTBOX_SENT), TEXT(recipient), INT(except), INT(BLAME_RECIPIENT), INT(BLAME_LETTER),
        INT(BLAME_REPLACED));
}

void outbox_set_untold(Store *store, gint64 id)
{
    db_run(store, "UPDATE outbox SET untold = 1 WHERE id = ?", INT(id));
}

gboolean outbox_has_untold(Store *store)
{
    return db_int(store, "SELECT 1 FROM outbox WHERE untold");
}

GPtrArray *outbox_take_untold(Store *store)
{
    GPtrArray *letters =
        collect(store, db_query(store, "SELECT " COLUMNS " FROM outbox WHERE untold ORDER BY +id"));

    db_run(store, "UPDATE outbox SET untold = 0 WHERE untold");
    return letters;
}

gboolean outbox_has_notice(Store *store, const char *subject, gint64 from, gint64 to)
{
    return db_int(store,
                  "SELECT 1 FROM outbox WHERE kind = ? AND subject = ?"
                  " AND (state = ? OR time BETWEEN ? AND ?) ORDER BY id DESC",
                  INT(POST_GM), TEXT(subject), INT(OUTBOX_WAITING), INT(from), INT(to));
}

int outbox_requeue_refused(Store *store)
{
    return db_run(store,
                  "UPDATE outbox SET state = ?, sent_time = NULL, blame = ?, attempts = 0,"
                  " retry_time = 0, untold = 0 WHERE state = ? AND NOT secret",
                  INT(OUTBOX_WAITING), INT(BLAME_NONE), INT(OUTBOX_REFUSED));
}
