/* What has been done in a game, and the server's own log. */
#include "db.h"

enum { LOG_LINES_KEPT = 20000 };

#define SELECT_ENTRIES                                                                             \
    "SELECT journal.time, coalesce(turn, -1), undone, kind, race, text, journal.position"          \
    " FROM journal LEFT JOIN position ON position.id = journal.position WHERE journal.game = ? "

static void *read_entry(Rows *row)
{
    JournalEntry *entry = g_new(JournalEntry, 1);

    *entry = (JournalEntry){.time = sqlite3_column_int64(row, 0),
                            .turn = sqlite3_column_int(row, 1),
                            .undone = sqlite3_column_int(row, 2),
                            .kind = sqlite3_column_int(row, 3),
                            .race = sqlite3_column_int(row, 4),
                            .text = db_text(row, 5),
                            .position = sqlite3_column_int64(row, 6)};
    return entry;
}

void store_journal(Store *store, const HostedGame *hosted, gint64 time, JournalKind kind, int race,
                   const char *text)
{
    db_run(store,
           "INSERT INTO journal (game, position, time, kind, race, text) VALUES (?,?,?,?,?,?)",
           INT(hosted->id), ID(hosted->position), INT(time), INT(kind), INT(race), TEXT(text));
}

GPtrArray *store_entries(Store *store, const HostedGame *hosted, gint64 position)
{
    const char *sql = position ? SELECT_ENTRIES "AND journal.position = ? ORDER BY journal.id"
                               : SELECT_ENTRIES "ORDER BY journal.id";

    return db_collect(store, db_query(store, sql, INT(hosted->id), INT(position)), read_entry,
                      (GDestroyNotify)journal_entry_free);
}

GPtrArray *store_entries_of_kind(Store *store, const HostedGame *hosted, gint64 position,
                                 JournalKind kind)
{
    Rows *rows =
        db_query(store, SELECT_ENTRIES "AND journal.position = ? AND kind = ? ORDER BY journal.id",
                 INT(hosted->id), INT(position), INT(kind));

    return db_collect(store, rows, read_entry, (GDestroyNotify)journal_entry_free);
}

static void *read_text(Rows *row)
{
    return db_text(row, 0);
}

char *store_last_order(Store *store, const HostedGame *hosted, int race)
{
    Rows *rows =
        db_query(store,
                 "SELECT text FROM journal JOIN position ON position.id = journal.position"
                 " WHERE journal.game = ? AND race = ? AND kind IN (?, ?) AND NOT undone"
                 " ORDER BY journal.position DESC, journal.id DESC LIMIT 1",
                 INT(hosted->id), INT(race), INT(JOURNAL_ORDER), INT(JOURNAL_STORED_ORDER));

    return db_first(store, rows, read_text);
}

void store_log(Store *store, gint64 time, const char *line)
{
    db_run(store, "INSERT INTO log (time, line) VALUES (?,?)", INT(time), TEXT(line));
    db_run(store, "DELETE FROM log WHERE id <= last_insert_rowid() - ?", INT(LOG_LINES_KEPT));
}

GPtrArray *store_log_entries(Store *store, int count)
{
    Rows *rows = db_query(store,
                          "SELECT time, -1, 0, ?, ?, line, 0 FROM log"
                          " WHERE id > (SELECT max(id) FROM log) - ? ORDER BY id",
                          INT(JOURNAL_NOTE), INT(NO_RACE), INT(count));

    return db_collect(store, rows, read_entry, (GDestroyNotify)journal_entry_free);
}
