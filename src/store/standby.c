#include "galaxy/store/standby.h"

#include "db.h"

static void *read_vacancy(Rows *row)
{
    Vacancy *vacancy = g_new(Vacancy, 1);

    vacancy->game = sqlite3_column_int64(row, 0);
    db_name(row, 1, vacancy->race);
    vacancy->time = sqlite3_column_int64(row, 2);
    return vacancy;
}

GPtrArray *standby_vacancies(Store *store)
{
    Rows *rows =
        db_query(store,
                 "SELECT game.id, seat.name, vacancy.time FROM vacancy"
                 " CROSS JOIN seat ON seat.id = vacancy.seat JOIN game ON game.id = seat.game"
                 " WHERE phase = ? AND NOT dead ORDER BY vacancy.time, seat.id",
                 INT(GAME_RUNNING));

    return db_collect(store, rows, read_vacancy, g_free);
}

void standby_open_vacancy(Store *store, const Seat *seat, gint64 time)
{
    db_run(store, "INSERT OR IGNORE INTO vacancy VALUES (?,?)", INT(seat->id), INT(time));
}

void standby_close_vacancy(Store *store, const Seat *seat)
{
    db_run(store, "DELETE FROM vacancy WHERE seat = ?", INT(seat->id));
}

static void *read_place(Rows *row)
{
    Standby *place = g_new(Standby, 1);

    place->id = sqlite3_column_int64(row, 0);
    place->address = db_text(row, 1);
    db_name(row, 2, place->game);
    place->time = sqlite3_column_int64(row, 3);
    place->approved = sqlite3_column_int(row, 4);
    return place;
}

static void place_free(void *place)
{
    g_free(((Standby *)place)->address);
    g_free(place);
}

GPtrArray *standby_places(Store *store)
{
    Rows *rows = db_query(store,
                          "SELECT standby.id, address, coalesce(name, ''), standby.time, approved"
                          " FROM standby LEFT JOIN game ON game.id = standby.game"
                          " WHERE phase IS NOT ? ORDER BY standby.id",
                          INT(GAME_ENDED));

    return db_collect(store, rows, read_place, place_free);
}

void standby_add_place(Store *store, const char *address, const HostedGame *hosted, gint64 time,
                       gboolean approved, const Language *language)
{
    gint64 game = hosted ? hosted->id : 0;

    if (!db_run(store,
                "UPDATE standby SET approved = approved OR ?, language = coalesce(?, language)"
                " WHERE address = ? AND game IS ?",
                INT(approved), LANGUAGE(language), TEXT(address), ID(game)))
        db_run(store, "INSERT INTO standby VALUES (NULL,?,?,?,?,?)", TEXT(address), ID(game),
               INT(time), INT(approved), LANGUAGE(language));
}

void standby_delete_place(Store *store, const Standby *place)
{
    db_run(store, "DELETE FROM standby WHERE id = ?", INT(place->id));
}
