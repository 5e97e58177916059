#include "db.h"
#include "galaxy/store/description.h"

#define COLUMNS                                                                                    \
    "id, name, phase, turn, position, ruleset, rules, seed, salt, seats, size, approval,"          \
    " auto_start, schedule, deadline, reminder, paused, paused_until, language"

void hosted_game_free(HostedGame *hosted)
{
    g_free(hosted->rules);
    g_free(hosted->seed);
    g_free(hosted->salt);
    g_free(hosted->schedule);
    g_free(hosted);
}

static void *read_game(Rows *row)
{
    HostedGame *hosted = g_new(HostedGame, 1);
    int column = 0;

    hosted->id = sqlite3_column_int64(row, column++);
    db_name(row, column++, hosted->name);
    hosted->phase = sqlite3_column_int(row, column++);
    hosted->turn = sqlite3_column_int(row, column++);
    hosted->position = sqlite3_column_int64(row, column++);
    db_name(row, column++, hosted->ruleset);
    hosted->rules = db_text(row, column++);
    hosted->seed = db_text(row, column++);
    hosted->salt = db_text(row, column++);
    hosted->seats = sqlite3_column_int(row, column++);
    hosted->size = sqlite3_column_double(row, column++);
    hosted->approval = sqlite3_column_int(row, column++);
    hosted->auto_start = sqlite3_column_int(row, column++);
    hosted->schedule = db_text(row, column++);
    hosted->deadline = sqlite3_column_int64(row, column++);
    hosted->reminder = sqlite3_column_int64(row, column++);
    hosted->paused = sqlite3_column_int(row, column++);
    hosted->paused_until = sqlite3_column_int64(row, column++);
    hosted->language = db_language(row, column);
    return hosted;
}

HostedGame *store_find_game(Store *store, const char *name)
{
    return db_first(store,
                    db_query(store, "SELECT " COLUMNS " FROM game WHERE name = ?", TEXT(name)),
                    read_game);
}

HostedGame *store_game(Store *store, gint64 id)
{
    return db_first(store, db_query(store, "SELECT " COLUMNS " FROM game WHERE id = ?", INT(id)),
                    read_game);
}

GPtrArray *store_games(Store *store)
{
    return db_collect(store, db_query(store, "SELECT " COLUMNS " FROM game ORDER BY id"), read_game,
                      (GDestroyNotify)hosted_game_free);
}

void store_save_game(Store *store, HostedGame *hosted)
{
    if (hosted->id) {
        db_run(store,
               "UPDATE game SET phase = ?, turn = ?, position = ?, schedule = ?, deadline = ?,"
               " reminder = ?, paused = ?, paused_until = ?, language = ? WHERE id = ?",
               INT(hosted->phase), INT(hosted->turn), ID(hosted->position), TEXT(hosted->schedule),
               INT(hosted->deadline), INT(hosted->reminder), INT(hosted->paused),
               INT(hosted->paused_until), LANGUAGE(hosted->language), INT(hosted->id));
        return;
    }
    db_run(store,
           "INSERT INTO game (" COLUMNS ") VALUES (NULL,?,?,?,?,?,?,?,?,?,?,?,?,?,?,?,?,?,?)",
           TEXT(hosted->name), INT(hosted->phase), INT(hosted->turn), ID(hosted->position),
           TEXT(hosted->ruleset), TEXT(hosted->rules), TEXT(hosted->seed), TEXT(hosted->salt),
           INT(hosted->seats), REAL(hosted->size), INT(hosted->approval), INT(hosted->auto_start),
           TEXT(hosted->schedule), INT(hosted->deadline), INT(hosted->reminder),
           INT(hosted->paused), INT(hosted->paused_until), LANGUAGE(hosted->language));
    hosted->id = sqlite3_last_insert_rowid(store->db);
}

void store_delete_game(Store *store, const HostedGame *hosted)
{
    db_run(store, "DELETE FROM game WHERE id = ?", INT(hosted->id));
}

static void *read_description(Rows *row)
{
    return db_text(row, 0);
}

char *store_description(Store *store, const char *game)
{
    return db_first(store,
                    db_query(store, "SELECT description FROM game WHERE name = ?", TEXT(game)),
                    read_description);
}

void store_set_description(Store *store, const HostedGame *hosted, const char *text)
{
    db_run(store, "UPDATE game SET description = ? WHERE id = ?", TEXT(text), INT(hosted->id));
}

Rules *store_rules(Store *store, const HostedGame *hosted)
{
    GError *error = NULL;
    Rules *rules = rules_parse(hosted->ruleset, hosted->rules, store->path, &error);

    if (!rules)
        store_fail(store, error);
    return rules;
}
