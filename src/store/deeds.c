#include "galaxy/store/deeds.h"

#include "db.h"

#define OWNED "seat IS ?1 AND author IS ?2"

enum { MOST_ANSWERS = 4 };

void deeds_add(Store *store, DeedOwner owner, const Deed *deed, int most)
{
    db_run(store, "INSERT INTO deed VALUES (NULL,?,?,?,?,?,?,?,?,?)", ID(owner.seat),
           TEXT(owner.author), INT(deed->kind), INT(deed->turn), INT(deed->time), INT(deed->words),
           TEXT(deed->hash), TEXT(deed->letters), INT(deed->followed));
    db_run(store,
           "DELETE FROM deed WHERE id IN"
           " (SELECT id FROM deed WHERE " OWNED " ORDER BY id DESC LIMIT -1 OFFSET ?3)",
           ID(owner.seat), TEXT(owner.author), INT(most));
}

static void *read_deed(Rows *row)
{
    Deed *deed = g_new(Deed, 1);

    *deed = (Deed){.kind = sqlite3_column_int(row, 0),
                   .turn = sqlite3_column_int(row, 1),
                   .time = sqlite3_column_int64(row, 2),
                   .words = sqlite3_column_int(row, 3),
                   .hash = db_text(row, 4),
                   .letters = db_text(row, 5),
                   .followed = sqlite3_column_int(row, 6)};
    return deed;
}

static void deed_free(void *data)
{
    Deed *deed = data;

    g_free(deed->hash);
    g_free(deed->letters);
    g_free(deed);
}

GPtrArray *deeds_of(Store *store, DeedOwner owner)
{
    Rows *rows = db_query(store,
                          "SELECT kind, turn, time, words, hash, letters, followed FROM deed"
                          " WHERE " OWNED " ORDER BY words",
                          ID(owner.seat), TEXT(owner.author));

    return db_collect(store, rows, read_deed, deed_free);
}

void deeds_forget_seat(Store *store, const Seat *seat)
{
    db_run(store, "DELETE FROM deed WHERE seat = ?", INT(seat->id));
}

void deeds_forget_marks(Store *store, const Seat *seat)
{
    db_run(store, "DELETE FROM deed WHERE seat = ? AND kind = ?", INT(seat->id), INT(DEED_MARK));
}

void deeds_forget_undone(Store *store, const HostedGame *hosted)
{
    db_run(store,
           "DELETE FROM deed WHERE seat IN (SELECT id FROM seat WHERE game = ?)"
           " AND kind = ? AND turn > ?",
           INT(hosted->id), INT(DEED_ORDER), INT(hosted->turn));
}

gint64 deeds_outbox_mark(Store *store)
{
    return db_int(store, "SELECT max(id) FROM outbox");
}

static void *read_text(Rows *row)
{
    return db_text(row, 0);
}

GPtrArray *deeds_answers_since(Store *store, gint64 mark, gint64 seat, const char *address)
{
    Rows *rows =
        db_query(store,
                 "SELECT message_id FROM outbox WHERE id > ?1 AND position IS NULL"
                 " AND iif(?2, seat = ?2 OR stand_in IN (SELECT id FROM stand_in WHERE seat = ?2),"
                 " recipient = ?3) ORDER BY id LIMIT ?4",
                 INT(mark), INT(seat), TEXT(address), INT(MOST_ANSWERS));

    return db_collect(store, rows, read_text, g_free);
}
