#include "galaxy/store/sending.h"

#include "db.h"
#include "galaxy/store/checkpoint.h"

enum { DAY = 24 * 60 * 60, REMEMBERED = 30 * DAY, SPARE_PAGES = 256 };

/* The retry_time of a letter that has left, if its sent_time is in doubt. */
enum { TIME_IN_DOUBT = -1 };

/* ---- The way out ---- */

void outage_free(Outage *outage)
{
    g_free(outage->answer);
    g_free(outage);
}

static void *read_outage(Rows *rows)
{
    Outage *outage = g_new(Outage, 1);

    *outage = (Outage){.since = sqlite3_column_int64(rows, 0),
                       .retry_time = sqlite3_column_int64(rows, 1),
                       .failures = sqlite3_column_int(rows, 2),
                       .over_quota = sqlite3_column_int(rows, 3),
                       .answer = db_text(rows, 4)};
    return outage;
}

Outage *sending_outage(Store *store)
{
    return db_first(
        store,
        db_query(store, "SELECT since, retry_time, failures, over_quota, answer FROM outlet"),
        read_outage);
}

void sending_set_outage(Store *store, const Outage *outage)
{
    if (outage)
        db_run(store,
               "REPLACE INTO outlet (id, since, retry_time, failures, over_quota, answer)"
               " VALUES (1, ?, ?, ?, ?, ?)",
               INT(outage->since), INT(outage->retry_time), INT(outage->failures),
               INT(outage->over_quota), TEXT(outage->answer));
    else
        db_run(store, "DELETE FROM outlet");
}

void sending_hasten(Store *store)
{
    db_run(store, "UPDATE outlet SET retry_time = 0");
    db_run(store, "UPDATE outbox SET retry_time = 0 WHERE state = ? AND retry_time",
           INT(OUTBOX_WAITING));
}

/* ---- What has left ---- */

GArray *sending_departures(Store *store, gint64 after, gint64 until)
{
    g_autoptr(Rows) rows = db_query(store,
                                    "SELECT sent_time, kind, seat FROM outbox WHERE state = ?"
                                    " AND sent_time > ? AND sent_time <= ? ORDER BY sent_time",
                                    INT(OUTBOX_SENT), INT(after), INT(until));
    GArray *departures = g_array_new(FALSE, FALSE, sizeof(Departure));

    while (db_next(store, rows)) {
        Departure departure = {sqlite3_column_int64(rows, 0), sqlite3_column_int(rows, 1),
                               sqlite3_column_int64(rows, 2)};

        g_array_append_val(departures, departure);
    }
    return departures;
}

int sending_peak(Store *store, int period)
{
    return db_int(store,
                  "SELECT max(letters) FROM (SELECT count(*) OVER (ORDER BY sent_time"
                  " RANGE ? PRECEDING) AS letters FROM outbox WHERE state = ?)",
                  INT(period - 1), INT(OUTBOX_SENT));
}

GBytes *sending_body(Store *store, const Queued *letter)
{
    return db_int(store, "SELECT 1 FROM outbox WHERE id = ? AND state = ? AND recipient = ?",
                  INT(letter->id), INT(OUTBOX_WAITING), TEXT(letter->recipient))
               ? outbox_body(store, letter->id)
               : NULL;
}

static void drop_if_secret(Store *store, gint64 id)
{
    if (db_run(store,
               "DELETE FROM outbox_body WHERE id = (SELECT id FROM outbox WHERE id = ? AND secret)",
               INT(id)))
        store_set_fact(store, FACT_UNWIPED, TRUE);
}

gint64 sending_settled_time(Store *store, gint64 now)
{
    return db_int(store, "SELECT max(sent_time) FROM outbox WHERE state = ? AND sent_time < ?",
                  INT(OUTBOX_SENT), INT(now - DAY));
}

/* The reports of a present position are remembered, since its turn may wait for them. */
static void forget_old(Store *store, gint64 now)
{
    gint64 settled = sending_settled_time(store, now);

    if (settled)
        db_run(
            store,
            "DELETE FROM outbox WHERE state IN (?, ?) AND sent_time < ?"
            " AND NOT EXISTS (SELECT 1 FROM game WHERE position = outbox.position AND phase = ?)",
            INT(OUTBOX_SENT), INT(OUTBOX_REFUSED), INT(settled + DAY - REMEMBERED),
            INT(GAME_RUNNING));
}

void sending_set_sent(Store *store, const GArray *taken, gint64 now, gboolean in_doubt)
{
    g_autoptr(GArray) gone = g_array_new(FALSE, FALSE, sizeof(gint64));

    FOR_EACH_IN (const Taken, letter, taken) {
        if (!db_run(store,
                    "UPDATE outbox SET state = ?, sent_time = ?, retry_time = ?, cause = NULL,"
                    " provider_id = nullif(?, '') WHERE id = ? AND recipient = ?",
                    INT(OUTBOX_SENT), INT(now), INT(in_doubt ? TIME_IN_DOUBT : 0),
                    TEXT(letter->provider_id), INT(letter->id), TEXT(letter->recipient)))
            continue;
        g_array_append_vals(gone, &letter->id, 1);
        drop_if_secret(store, letter->id);
    }

    /* Zeroing a turn's reports would write them all once more: 29 MB in place of 21 for the
     * benchmark's `league`. It is needed only while a freed page might hold a part of a secret
     * letter. */
    if (!db_int(store, "SELECT 1 FROM outbox WHERE state = ? AND secret", INT(OUTBOX_WAITING)))
        db_script(store, "PRAGMA secure_delete = FAST");
    FOR_EACH_IN (const gint64, id, gone)
        db_run(store, "DELETE FROM outbox_body WHERE id = ?", INT(*id));
    /* Not by db_script, which would do nothing after a failure. */
    sqlite3_exec(store->db, "PRAGMA secure_delete = ON", NULL, NULL, NULL);

    forget_old(store, now);
    /* Giving room back moves the bodies that remain, so it waits for the last report. */
    if (db_int(store, "PRAGMA freelist_count") > SPARE_PAGES &&
        !db_int(store, "SELECT 1 FROM outbox WHERE state IN (?, ?) AND kind = ? AND attempts = 0",
                INT(OUTBOX_WAITING), INT(OUTBOX_STAGED), INT(POST_REPORT)))
        room_give_back_some(store);
}

void sending_confirm_times(Store *store, gint64 now)
{
    db_run(store,
           "UPDATE outbox SET sent_time = ?, retry_time = 0 WHERE +state = ? AND retry_time = ?",
           INT(now), INT(OUTBOX_SENT), INT(TIME_IN_DOUBT));
}

gboolean sending_wipe(Store *store, GError **error)
{
    room_give_back_rest(store);
    if (store_fact(store, FACT_UNWIPED) && store_empty_log(store))
        store_set_fact(store, FACT_UNWIPED, FALSE);
    return store_abort(store, error);
}

/* Were it the present reading that is wrong, the report would have been queued after it too. */
#define LEFT_AHEAD "state = ?1 AND sent_time > ?2 + ?3 AND time <= ?2 AND position NOT NULL"

gboolean sending_has_left_ahead(Store *store, gint64 now)
{
    return db_int(store, "SELECT 1 FROM outbox WHERE " LEFT_AHEAD, INT(OUTBOX_SENT), INT(now),
                  INT(DAY));
}

void sending_correct_times(Store *store, gint64 now)
{
    db_run(store, "UPDATE outbox SET sent_time = ?2 WHERE " LEFT_AHEAD, INT(OUTBOX_SENT), INT(now),
           INT(DAY));
}

/* ---- What has not ---- */

void sending_set_failed(Store *store, const Queued *letter, gint64 now)
{
    gboolean aside = letter->state == OUTBOX_REFUSED;

    if (db_run(store,
               "UPDATE outbox SET state = ?, sent_time = ?, blame = ?, attempts = ?, faults = ?,"
               " retry_time = ?, cause = ? WHERE id = ? AND state = ? AND recipient = ?",
               INT(letter->state), ID(aside ? now : 0), INT(letter->blame), INT(letter->attempts),
               INT(letter->faults), INT(letter->retry_time), TEXT(letter->cause), INT(letter->id),
               INT(OUTBOX_WAITING), TEXT(letter->recipient)) &&
        aside)
        drop_if_secret(store, letter->id);
}

void sending_lift_blame(Store *store, int attempts)
{
    db_run(store,
           "UPDATE outbox SET blame = ? WHERE state = ? AND blame IN (?, ?) AND attempts <= ?",
           INT(BLAME_NONE), INT(OUTBOX_WAITING), INT(BLAME_RECIPIENT), INT(BLAME_LETTER),
           INT(attempts));
}

void sending_drop(Store *store, gint64 id)
{
    drop_if_secret(store, id);
    db_run(store, "DELETE FROM outbox WHERE id = ?", INT(id));
}

/* ---- Chat ---- */

static void *read_text(Rows *rows)
{
    return db_text(rows, 0);
}

char *sending_words(Store *store, gint64 id)
{
    return db_first(store, db_query(store, "SELECT words FROM outbox_body WHERE id = ?", INT(id)),
                    read_text);
}

void sending_replace(Store *store, gint64 id, const Outgoing *bundle)
{
    db_run(store, "UPDATE outbox SET message_id = ?, subject = ? WHERE id = ?",
           TEXT(bundle->message_id), TEXT(bundle->subject), INT(id));
    db_run(store, "UPDATE outbox_body SET data = ?, words = NULL WHERE id = ?", BYTES(bundle->body),
           INT(id));
}
