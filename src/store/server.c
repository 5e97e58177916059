/* Records that belong to no game. */
#include "db.h"

enum { DAY = 24 * 60 * 60 };

gboolean store_add_letter(Store *store, const char *fingerprint, gint64 time)
{
    return db_run(store, "INSERT OR IGNORE INTO letter VALUES (?,?)", TEXT(fingerprint), INT(time));
}

int store_count(Store *store, const char *what, gint64 since)
{
    return db_int(store, "SELECT count(*) FROM tally WHERE what = ? AND time > ?", TEXT(what),
                  INT(since));
}

void store_tally(Store *store, const char *what, gint64 time)
{
    /* Rows come in order of time, so each new one need look only at the oldest two. */
    db_run(store,
           "DELETE FROM tally WHERE rowid IN (SELECT rowid FROM tally ORDER BY rowid LIMIT 2) AND "
           "time < ?",
           INT(time - DAY));
    db_run(store, "INSERT INTO tally VALUES (?,?)", TEXT(what), INT(time));
}

void store_add_code(Store *store, const char *hash, const char *sealed, gint64 expiry)
{
    db_run(store, "INSERT INTO code VALUES (?,?,?)", TEXT(hash), TEXT(sealed), INT(expiry));
}

static void *read_text(Rows *row)
{
    return db_text(row, 0);
}

char *store_take_code(Store *store, const char *hash, gint64 now)
{
    db_run(store, "DELETE FROM code WHERE expiry < ?", INT(now));
    char *sealed = db_first(
        store, db_query(store, "SELECT sealed FROM code WHERE hash = ?", TEXT(hash)), read_text);

    db_run(store, "DELETE FROM code WHERE hash = ?", TEXT(hash));
    return sealed;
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
