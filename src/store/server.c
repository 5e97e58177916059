/* Records that belong to no game. */
#include "db.h"
#include "galaxy/store/strangers.h"

/* Mail servers give up on a letter after about five days. */
enum { DAY = 24 * 60 * 60, LETTER_REMEMBERED = 60 * DAY, ANSWER_WAITS = 2 * DAY };

/* Whether a code works at a time: its two days begin anew as its letter leaves the outbox. */
#define CODE_LIVES_AT(time)                                                                        \
    "(expiry >= " time " OR EXISTS (SELECT 1 FROM outbox WHERE id = code.letter"                   \
    "  AND (state = 0 OR sent_time + 2 * 24 * 60 * 60 >= " time ")))"

gboolean store_add_letter(Store *store, const char *fingerprint, gint64 time)
{
    if (db_run(store, "INSERT OR IGNORE INTO letter VALUES (?,?)", TEXT(fingerprint), INT(time)))
        return TRUE;
    /* A letter that a mailbox will not delete comes again and again, and must not be pruned. */
    db_run(store, "UPDATE letter SET time = max(time, ?) WHERE fingerprint = ?", INT(time),
           TEXT(fingerprint));
    return FALSE;
}

/* No period is longer than a day, so what lies more than an hour past that had a wrong clock. */
int store_count(Store *store, const char *what, gint64 since)
{
    return db_int(store, "SELECT count(*) FROM tally WHERE what = ? AND time > ? AND time < ?",
                  TEXT(what), INT(since), INT(since + DAY + DAY / 24));
}

void store_tally(Store *store, const char *what, gint64 time)
{
    db_run(store, "INSERT INTO tally VALUES (?,?)", TEXT(what), INT(time));
}

void store_add_code(Store *store, const char *hash, const char *sealed, gint64 expiry)
{
    db_run(store, "INSERT INTO code (hash, sealed, expiry) VALUES (?,?,?)", TEXT(hash),
           TEXT(sealed), INT(expiry));
}

void store_link_code(Store *store, const char *hash)
{
    db_run(store, "UPDATE code SET letter = (SELECT max(id) FROM outbox) WHERE hash = ?",
           TEXT(hash));
}

static void *read_text(Rows *row)
{
    return db_text(row, 0);
}

char *store_take_code(Store *store, const char *hash, gint64 now)
{
    Rows *row = db_query(store, "SELECT sealed FROM code WHERE hash = ?1 AND " CODE_LIVES_AT("?2"),
                         TEXT(hash), INT(now));
    char *sealed = db_first(store, row, read_text);

    if (sealed)
        db_run(store, "DELETE FROM code WHERE hash = ?", TEXT(hash));
    return sealed;
}

int store_prune(Store *store, gint64 past, gint64 future)
{
    int answers = db_run(store, "DELETE FROM deferred WHERE time NOT BETWEEN ? AND ?",
                         INT(past - ANSWER_WAITS), INT(future));

    db_run(store, "DELETE FROM letter WHERE time < ?", INT(past - LETTER_REMEMBERED));
    db_run(store, "DELETE FROM deed WHERE seat IS NULL AND time < ?",
           INT(past - LETTER_REMEMBERED));
    db_run(store, "DELETE FROM tally WHERE time NOT BETWEEN ? AND ?", INT(past - DAY), INT(future));
    db_run(store,
           "DELETE FROM code WHERE NOT " CODE_LIVES_AT(
               "?1") " AND hash NOT IN (SELECT code FROM deferred WHERE code NOT NULL)",
           INT(past));
    return answers;
}

gboolean store_any_ban(Store *store)
{
    return db_int(store, "SELECT 1 FROM ban");
}

gboolean store_is_banned(Store *store, const char *address)
{
    return db_int(store, "SELECT 1 FROM ban WHERE address = ?", TEXT(address));
}

void store_set_banned(Store *store, const char *address, gboolean banned)
{
    db_run(store,
           banned ? "INSERT OR IGNORE INTO ban VALUES (?)" : "DELETE FROM ban WHERE address = ?",
           TEXT(address));
}

gint64 store_fact(Store *store, const char *name)
{
    return db_int(store, "SELECT value FROM fact WHERE name = ?", TEXT(name));
}

void store_set_fact(Store *store, const char *name, gint64 value)
{
    db_run(store, "REPLACE INTO fact VALUES (?,?)", TEXT(name), INT(value));
}
