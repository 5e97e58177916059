#include "galaxy/store/devices.h"

#include "db.h"

gint64 store_device(Store *store, const char *hash, gint64 since)
{
    return db_int(store, "SELECT id FROM device WHERE hash = ? AND time >= ?", TEXT(hash),
                  INT(since));
}

gint64 store_save_device(Store *store, gint64 device, const char *hash, gint64 time)
{
    db_run(store,
           "INSERT INTO device (id, hash, time) VALUES (?, ?, ?)"
           " ON CONFLICT (id) DO UPDATE SET hash = excluded.hash, time = excluded.time",
           ID(device), TEXT(hash), INT(time));
    return store_device(store, hash, time);
}

/* SQLite refuses at once a reader that cannot become the writer, and lets it read on. */
gboolean store_try_touching_device(Store *store, gint64 device, gint64 time, gint64 since)
{
    if (!db_int(store, "SELECT 1 FROM device WHERE id = ? AND time < ?", INT(device), INT(since)))
        return FALSE;
    g_autoptr(Rows) update =
        db_query(store, "UPDATE device SET time = ? WHERE id = ?", INT(time), INT(device));

    return update && sqlite3_step(update) == SQLITE_DONE;
}

void store_add_sign_in(Store *store, gint64 device, const Seat *seat, gint64 stand_in, gint64 time,
                       int most)
{
    db_run(store,
           "INSERT INTO sign_in (device, game, seat, time, stand_in) VALUES (?, ?, ?, ?, ?)"
           " ON CONFLICT (device, game) DO UPDATE SET seat = excluded.seat, time = excluded.time,"
           " stand_in = excluded.stand_in",
           INT(device), INT(seat->game), INT(seat->id), INT(time), ID(stand_in));
    db_run(store,
           "DELETE FROM sign_in WHERE seat = ?1 AND device IN (SELECT device FROM sign_in"
           " WHERE seat = ?1 AND device != ?2 AND stand_in IS ?4"
           " ORDER BY time DESC, device DESC LIMIT -1 OFFSET ?3)",
           INT(seat->id), INT(device), INT(most - 1), ID(stand_in));
}

gint64 store_sign_in_time(Store *store, gint64 device, const Seat *seat)
{
    return db_int(store,
                  "SELECT time FROM sign_in WHERE device = ? AND seat = ? AND stand_in IS NULL",
                  INT(device), INT(seat->id));
}

char *store_device_race(Store *store, gint64 device, const HostedGame *hosted, gint64 *stand_in)
{
    g_autoptr(Rows) rows =
        db_query(store,
                 "SELECT name, stand_in FROM sign_in JOIN seat ON seat.id = sign_in.seat"
                 " WHERE device = ? AND sign_in.game = ?",
                 INT(device), INT(hosted->id));

    if (!db_next(store, rows))
        return NULL;
    *stand_in = sqlite3_column_int64(rows, 1);
    return db_text(rows, 0);
}

void store_delete_device(Store *store, gint64 device)
{
    db_run(store, "DELETE FROM device WHERE id = ?", INT(device));
}

#define ITS_SEATS "(SELECT seat FROM sign_in WHERE device = ?1 AND stand_in IS NULL)"

void store_sign_out_everywhere(Store *store, gint64 device)
{
    db_run(store,
           "DELETE FROM proof WHERE seat IN " ITS_SEATS
           " OR address IN (SELECT address FROM seat WHERE id IN " ITS_SEATS ")",
           INT(device));
    db_run(store,
           "DELETE FROM sign_in WHERE seat IN " ITS_SEATS
           " OR stand_in IN (SELECT stand_in FROM sign_in WHERE device = ?1)",
           INT(device));
}

void store_prune_devices(Store *store, gint64 before)
{
    db_run(store, "DELETE FROM device WHERE time < ?", INT(before));
}

void store_sign_out_everybody(Store *store)
{
    db_script(store, "DELETE FROM device; DELETE FROM proof");
}

/* ---- Proofs ---- */

#define COLUMNS "browser, link, code, address, seat, next, tries, expiry"

static void *read_proof(Rows *row)
{
    Proof *proof = g_new(Proof, 1);
    int column = 0;

    proof->browser = db_text(row, column++);
    proof->link = db_text(row, column++);
    proof->code = db_text(row, column++);
    proof->address = db_text(row, column++);
    proof->seat = sqlite3_column_int64(row, column++);
    proof->next = db_text(row, column++);
    proof->tries = sqlite3_column_int(row, column++);
    proof->expiry = sqlite3_column_int64(row, column);
    return proof;
}

void proof_free(Proof *proof)
{
    g_free(proof->browser);
    g_free(proof->link);
    g_free(proof->code);
    g_free(proof->address);
    g_free(proof->next);
    g_free(proof);
}

void store_add_proof(Store *store, const Proof *proof)
{
    db_run(store, "INSERT INTO proof (" COLUMNS ") VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
           TEXT(proof->browser), TEXT(proof->link), TEXT(proof->code), TEXT(proof->address),
           ID(proof->seat), TEXT(proof->next), INT(proof->tries), INT(proof->expiry));
}

GPtrArray *store_proofs(Store *store, const char *browser, gint64 seat, gint64 now)
{
    Rows *rows = db_query(store,
                          "SELECT " COLUMNS " FROM proof"
                          " WHERE browser = ? AND seat IS ? AND expiry > ? ORDER BY id DESC",
                          TEXT(browser), ID(seat), INT(now));

    return db_collect(store, rows, read_proof, (GDestroyNotify)proof_free);
}

Proof *store_proof_by_link(Store *store, const char *link, gint64 now)
{
    return db_first(store,
                    db_query(store, "SELECT " COLUMNS " FROM proof WHERE link = ? AND expiry > ?",
                             TEXT(link), INT(now)),
                    read_proof);
}

gboolean store_has_link(Store *store, const char *address, gint64 now)
{
    return db_int(store, "SELECT 1 FROM proof WHERE address = ? AND link NOT NULL AND expiry > ?",
                  TEXT(address), INT(now));
}

void store_count_wrong_code(Store *store, const char *browser, gint64 seat)
{
    db_run(store, "UPDATE proof SET tries = tries + 1 WHERE browser = ? AND seat IS ?",
           TEXT(browser), ID(seat));
}

void store_use_proof(Store *store, const Proof *proof)
{
    db_run(store, "DELETE FROM proof WHERE browser = ? AND seat IS ? AND address = ?",
           TEXT(proof->browser), ID(proof->seat), TEXT(proof->address));
}

void store_prune_proofs(Store *store, gint64 now)
{
    db_run(store, "DELETE FROM proof WHERE expiry <= ?", INT(now));
}
