#include "db.h"

#define COLUMNS                                                                                    \
    "id, name, phase, turn, position, ruleset, rules, seed, salt, seats, size, approval,"          \
    " auto_start, schedule, deadline, reminder, paused, paused_until"

void game_record_free(GameRecord *record)
{
    g_free(record->rules);
    g_free(record->seed);
    g_free(record->salt);
    g_free(record->schedule);
    g_free(record);
}

static void *read_game(Rows *row)
{
    GameRecord *record = g_new(GameRecord, 1);
    int column = 0;

    record->id = sqlite3_column_int64(row, column++);
    db_name(row, column++, record->name);
    record->phase = sqlite3_column_int(row, column++);
    record->turn = sqlite3_column_int(row, column++);
    record->position = sqlite3_column_int64(row, column++);
    db_name(row, column++, record->ruleset);
    record->rules = db_text(row, column++);
    record->seed = db_text(row, column++);
    record->salt = db_text(row, column++);
    record->seats = sqlite3_column_int(row, column++);
    record->size = sqlite3_column_double(row, column++);
    record->approval = sqlite3_column_int(row, column++);
    record->auto_start = sqlite3_column_int(row, column++);
    record->schedule = db_text(row, column++);
    record->deadline = sqlite3_column_int64(row, column++);
    record->reminder = sqlite3_column_int64(row, column++);
    record->paused = sqlite3_column_int(row, column++);
    record->paused_until = sqlite3_column_int64(row, column);
    return record;
}

GameRecord *store_find_game(Store *store, const char *name)
{
    return db_first(store,
                    db_query(store, "SELECT " COLUMNS " FROM game WHERE name = ?", TEXT(name)),
                    read_game);
}

GameRecord *store_game(Store *store, gint64 id)
{
    return db_first(store, db_query(store, "SELECT " COLUMNS " FROM game WHERE id = ?", INT(id)),
                    read_game);
}

GPtrArray *store_games(Store *store)
{
    return db_collect(store, db_query(store, "SELECT " COLUMNS " FROM game ORDER BY id"), read_game,
                      (GDestroyNotify)game_record_free);
}

void store_save_game(Store *store, GameRecord *record)
{
    if (record->id) {
        db_run(store,
               "UPDATE game SET phase = ?, turn = ?, position = ?, schedule = ?, deadline = ?,"
               " reminder = ?, paused = ?, paused_until = ? WHERE id = ?",
               INT(record->phase), INT(record->turn), ID(record->position), TEXT(record->schedule),
               INT(record->deadline), INT(record->reminder), INT(record->paused),
               INT(record->paused_until), INT(record->id));
        return;
    }
    db_run(store, "INSERT INTO game (" COLUMNS ") VALUES (NULL,?,?,?,?,?,?,?,?,?,?,?,?,?,?,?,?,?)",
           TEXT(record->name), INT(record->phase), INT(record->turn), ID(record->position),
           TEXT(record->ruleset), TEXT(record->rules), TEXT(record->seed), TEXT(record->salt),
           INT(record->seats), REAL(record->size), INT(record->approval), INT(record->auto_start),
           TEXT(record->schedule), INT(record->deadline), INT(record->reminder),
           INT(record->paused), INT(record->paused_until));
    record->id = sqlite3_last_insert_rowid(store->db);
}

void store_delete_game(Store *store, const GameRecord *record)
{
    db_run(store, "DELETE FROM game WHERE id = ?", INT(record->id));
}

Rules *store_rules(Store *store, const GameRecord *record)
{
    GError *error = NULL;
    Rules *rules = rules_parse(record->ruleset, record->rules, store->path, &error);

    if (!rules)
        store_fail(store, error);
    return rules;
}
