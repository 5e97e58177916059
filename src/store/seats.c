#include "db.h"
#include "galaxy/store/sending.h"
#include "galaxy/store/stand_ins.h"

#define COLUMNS                                                                                    \
    "id, game, race, name, team, dead, address, password_hash, team_hash, application, packer,"    \
    " charset, wrap, news, html, json, muted, ordered_turn, finished_turn, quit, bot, language"
#define SELECT_SEATS                                                                               \
    "SELECT " COLUMNS ", (SELECT language FROM game WHERE game.id = seat.game) FROM seat "

static void *read_seat(Rows *row)
{
    Seat *seat = g_new0(Seat, 1);
    int column = 0;

    seat->id = sqlite3_column_int64(row, column++);
    seat->game = sqlite3_column_int64(row, column++);
    seat->race = sqlite3_column_int(row, column++);
    db_name(row, column++, seat->name);
    db_name(row, column++, seat->team);
    seat->dead = sqlite3_column_int(row, column++);
    seat->address = db_text(row, column++);
    seat->password_hash = db_text(row, column++);
    seat->team_hash = db_text(row, column++);
    seat->application = db_text(row, column++);
    seat->packing.packer = sqlite3_column_int(row, column++);
    seat->packing.charset = sqlite3_column_int(row, column++);
    seat->packing.wrap = sqlite3_column_int(row, column++);
    seat->news = sqlite3_column_int(row, column++);
    seat->html = sqlite3_column_int(row, column++);
    seat->json = sqlite3_column_int(row, column++);
    seat->muted = sqlite3_column_int(row, column++);
    seat->ordered_turn = sqlite3_column_int(row, column++);
    seat->finished_turn = sqlite3_column_int(row, column++);
    seat->quit = sqlite3_column_int(row, column++);
    db_name(row, column++, seat->bot);
    seat->language = db_language(row, column++);
    seat->game_language = db_language(row, column);
    return seat;
}

static GPtrArray *collect_seats(Store *store, Rows *rows)
{
    return db_collect(store, rows, read_seat, (GDestroyNotify)seat_free);
}

GPtrArray *store_seats(Store *store, const HostedGame *hosted)
{
    return collect_seats(
        store, db_query(store, SELECT_SEATS "WHERE game = ? AND application IS NULL ORDER BY id",
                        INT(hosted->id)));
}

GPtrArray *store_applications(Store *store, const HostedGame *hosted)
{
    return collect_seats(store, db_query(store,
                                         SELECT_SEATS
                                         "WHERE game = ? AND application IS NOT NULL ORDER BY id",
                                         INT(hosted->id)));
}

GPtrArray *store_subscribers(Store *store, const char *conference)
{
    return collect_seats(
        store, db_query(store,
                        SELECT_SEATS
                        "JOIN subscription USING (game, race) WHERE conference = ? ORDER BY id",
                        TEXT(conference)));
}

gboolean store_others_subscribe(Store *store, const char *conference, const Seat *seat)
{
    return db_int(store,
                  "SELECT 1 FROM subscription WHERE conference = ? AND (game, race) != (?, ?)",
                  TEXT(conference), INT(seat->game), INT(seat->race));
}

const Language *store_language_at(Store *store, const char *address)
{
    g_autoptr(Rows) rows =
        db_query(store,
                 "SELECT language FROM (SELECT 1 AS waits, id, address, language FROM standby"
                 " UNION ALL SELECT 0, id, address, language FROM seat)"
                 " WHERE language NOTNULL AND address = ? COLLATE NOCASE"
                 " ORDER BY waits DESC, id DESC LIMIT 1",
                 TEXT(address));

    return db_next(store, rows) ? db_language(rows, 0) : NULL;
}

Seat *sending_seat(Store *store, gint64 id)
{
    return db_first(store, db_query(store, SELECT_SEATS "WHERE id = ?", INT(id)), read_seat);
}

Seat *store_seat_by_name(Store *store, const HostedGame *hosted, const char *name)
{
    return db_first(
        store,
        db_query(store, SELECT_SEATS "WHERE game = ? AND name = ?", INT(hosted->id), TEXT(name)),
        read_seat);
}

Seat *store_seat_by_password(Store *store, const HostedGame *hosted, const char *hash)
{
    return db_first(store,
                    db_query(store, SELECT_SEATS "WHERE game = ? AND password_hash = ?",
                             INT(hosted->id), TEXT(hash)),
                    read_seat);
}

Seat *store_seat_of_stand_in(Store *store, const StandIn *stand_in)
{
    return db_first(store,
                    db_query(store,
                             SELECT_SEATS "WHERE id = (SELECT seat FROM stand_in WHERE id = ?)",
                             INT(stand_in->id)),
                    read_seat);
}

void store_save_seat(Store *store, Seat *seat)
{
    /* In a started game the position decides the name and the death: see follow_race. */
    db_run(store,
           "INSERT INTO seat (" COLUMNS ") VALUES (?,?,?,?,?,?,?,?,?,?,?,?,?,?,?,?,?,?,?,?,?,?)"
           " ON CONFLICT (id) DO UPDATE SET race = ?3, name = iif(race < 0, ?4, name),"
           " address = ?7, password_hash = ?8, application = ?10, packer = ?11, charset = ?12,"
           " wrap = ?13, news = ?14, html = ?15, json = ?16, muted = ?17, ordered_turn = ?18,"
           " finished_turn = ?19, quit = ?20, bot = ?21, language = ?22",
           ID(seat->id), INT(seat->game), INT(seat->race), TEXT(seat->name), TEXT(seat->team),
           INT(seat->dead), TEXT(seat->address), TEXT(seat->password_hash), TEXT(seat->team_hash),
           TEXT(seat->application), INT(seat->packing.packer), INT(seat->packing.charset),
           INT(seat->packing.wrap), INT(seat->news), INT(seat->html), INT(seat->json),
           INT(seat->muted), INT(seat->ordered_turn), INT(seat->finished_turn), INT(seat->quit),
           TEXT(seat->bot), LANGUAGE(seat->language));
    if (!seat->id)
        seat->id = sqlite3_last_insert_rowid(store->db);
}

void store_delete_seat(Store *store, const Seat *seat)
{
    db_run(store, "DELETE FROM seat WHERE id = ?", INT(seat->id));
}
