#include "galaxy/store/stand_ins.h"

#include "db.h"
#include "galaxy/store/outbox.h"

#define SELECT_STAND_INS                                                                           \
    "SELECT s.id, race, last_turn, s.password_hash, s.address, confirmed"                          \
    " FROM stand_in AS s JOIN seat ON seat.id = s.seat "

static void *read_stand_in(Rows *row)
{
    StandIn *stand_in = g_new(StandIn, 1);

    *stand_in = (StandIn){.id = sqlite3_column_int64(row, 0),
                          .race = sqlite3_column_int(row, 1),
                          .last_turn = sqlite3_column_int(row, 2),
                          .password_hash = db_text(row, 3),
                          .address = db_text(row, 4),
                          .confirmed = sqlite3_column_int(row, 5)};
    return stand_in;
}

static GPtrArray *collect(Store *store, Rows *rows)
{
    return db_collect(store, rows, read_stand_in, (GDestroyNotify)stand_in_free);
}

GPtrArray *store_stand_ins(Store *store, const HostedGame *hosted)
{
    return collect(
        store, db_query(store, SELECT_STAND_INS "WHERE game = ? ORDER BY s.id", INT(hosted->id)));
}

GPtrArray *store_stand_ins_of(Store *store, const Seat *seat)
{
    return collect(
        store, db_query(store, SELECT_STAND_INS "WHERE s.seat = ? ORDER BY s.id", INT(seat->id)));
}

GPtrArray *store_addressed_stand_ins(Store *store)
{
    return collect(store,
                   db_query(store, SELECT_STAND_INS "WHERE s.address NOT NULL ORDER BY s.id"));
}

StandIn *store_stand_in(Store *store, gint64 id)
{
    return db_first(store, db_query(store, SELECT_STAND_INS "WHERE s.id = ?", INT(id)),
                    read_stand_in);
}

StandIn *store_stand_in_by_password(Store *store, const HostedGame *hosted, const char *hash)
{
    return db_first(store,
                    db_query(store, SELECT_STAND_INS "WHERE game = ? AND s.password_hash = ?",
                             INT(hosted->id), TEXT(hash)),
                    read_stand_in);
}

void store_add_stand_in(Store *store, const Seat *seat, StandIn *stand_in)
{
    db_run(store,
           "INSERT INTO stand_in (seat, last_turn, password_hash, address, confirmed)"
           " VALUES (?, ?, ?, ?, ?)",
           INT(seat->id), INT(stand_in->last_turn), TEXT(stand_in->password_hash),
           TEXT(stand_in->address), INT(stand_in->confirmed));
    stand_in->id = sqlite3_last_insert_rowid(store->db);
}

void store_confirm_stand_in(Store *store, StandIn *stand_in, gboolean confirmed)
{
    stand_in->confirmed = confirmed;
    db_run(store, "UPDATE stand_in SET confirmed = ? WHERE id = ?", INT(confirmed),
           INT(stand_in->id));
    if (!confirmed)
        db_run(store, "DELETE FROM outbox WHERE state IN (?, ?) AND stand_in = ?",
               INT(OUTBOX_WAITING), INT(OUTBOX_REFUSED), INT(stand_in->id));
}

void store_delete_stand_in(Store *store, const StandIn *stand_in)
{
    db_run(store, "DELETE FROM stand_in WHERE id = ?", INT(stand_in->id));
}
