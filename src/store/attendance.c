#include "galaxy/store/attendance.h"

#include "db.h"

/* The rows of game ?1, or of all if that is NULL, each with its person. A turn counts once the game
 * has moved on from its position. */
#define TURNS                                                                                      \
    "SELECT coalesce(attendance.address, seat.address) AS person,"                                 \
    " iif(undone OR position.id = game.position, NULL, made) AS made"                              \
    " FROM attendance JOIN position ON position.id = attendance.position"                          \
    " JOIN game ON game.id = position.game"                                                        \
    " JOIN seat ON seat.game = game.id AND seat.race = attendance.race"                            \
    " WHERE (?1 IS NULL OR game.id = ?1) AND (made NOT NULL OR attendance.address NOT NULL)"

#define PEOPLE                                                                                     \
    "SELECT person, made = 1 AS made, made = 0 AS missed FROM (" TURNS ")"                         \
    " UNION ALL SELECT address, 0, 0 FROM seat"                                                    \
    "  WHERE (?1 IS NULL OR game = ?1) AND application IS NULL"                                    \
    " UNION ALL SELECT * FROM past_attendance WHERE ?1 IS NULL"

#define SUMS                                                                                       \
    "SELECT person, coalesce(sum(made), 0) AS made, coalesce(sum(missed), 0) AS missed"            \
    " FROM (" PEOPLE ") WHERE person NOT NULL"                                                     \
    " GROUP BY person COLLATE NOCASE ORDER BY person COLLATE NOCASE"

void attendance_set(Store *store, gint64 position, const GArray *marks)
{
    db_run(store, "DELETE FROM attendance WHERE position = ? AND made NOT NULL", INT(position));
    g_autoptr(Rows) insert =
        db_prepare(store,
                   "INSERT INTO attendance SELECT ?1, ?2, NULL, ?3, NULL WHERE ?3"
                   " OR NOT EXISTS (SELECT 1 FROM attendance WHERE position = ?1 AND race = ?2)",
                   NULL);

    FOR_EACH_IN (const Mark, mark, marks)
        db_rerun(store, insert, INT(position), INT(mark->race), INT(mark->made));
}

void attendance_close(Store *store, const HostedGame *hosted, const Seat *seat)
{
    db_run(store,
           "UPDATE attendance SET address = ? WHERE address IS NULL AND made NOT NULL AND race = ?"
           " AND position IN (SELECT id FROM position WHERE game = ?)",
           TEXT(seat->address), INT(seat->race), INT(hosted->id));
    db_run(store,
           "INSERT INTO attendance SELECT ?, ?, ?, NULL, max(id) FROM journal WHERE game = ?",
           INT(hosted->position), INT(seat->race), TEXT(seat->address), INT(hosted->id));
}

int attendance_changes(Store *store, const Seat *seat)
{
    return (int)db_int(store,
                       "SELECT count(*) FROM attendance WHERE made IS NULL AND race = ?"
                       " AND position IN (SELECT id FROM position WHERE game = ?)",
                       INT(seat->race), INT(seat->game));
}

void attendance_keep_sums(Store *store, const HostedGame *hosted)
{
    db_run(store, "INSERT INTO past_attendance SELECT * FROM (" SUMS ") WHERE made OR missed",
           INT(hosted->id));
}

static void *read_attendance(Rows *row)
{
    Attendance *attendance = g_new(Attendance, 1);

    *attendance =
        (Attendance){db_text(row, 0), sqlite3_column_int(row, 1), sqlite3_column_int(row, 2)};
    return attendance;
}

static void attendance_free(void *attendance)
{
    g_free(((Attendance *)attendance)->address);
    g_free(attendance);
}

GPtrArray *attendance_sums(Store *store, const HostedGame *hosted)
{
    return db_collect(store, db_query(store, SUMS, ID(hosted ? hosted->id : 0)), read_attendance,
                      attendance_free);
}
