/* SQL with bound parameters, for the files of the store. See store.h for how failures stick. */
#pragma once

#include "galaxy/base/language.h"
#include "galaxy/store/store.h"

#include <sqlite3.h>

struct Store {
    sqlite3 *db;
    char *path;
    GError *failure;
    int log_pages;      /* in the write-ahead log at the last commit */
    GArray *changed;    /* gint64 ids of the games whose position this transaction has changed */
    gboolean shrinking; /* room_give_back_rest has work to do */
};

typedef struct {
    int type; /* SQLITE_INTEGER and so on */
    union {
        gint64 integer;
        double real;
        const char *text; /* NULL binds NULL */
        GBytes *bytes;    /* likewise */
    };
} Value;

#define INT(value) ((Value){SQLITE_INTEGER, .integer = (value)})
#define REAL(value) ((Value){SQLITE_FLOAT, .real = (value)})
#define TEXT(value) ((Value){SQLITE_TEXT, .text = (value)})
#define BYTES(value) ((Value){SQLITE_BLOB, .bytes = (value)})
#define LANGUAGE(value) TEXT((value) ? (value)->code : NULL)
/* A row's id, where 0 means none. */
#define ID(value) ((Value){(value) ? SQLITE_INTEGER : SQLITE_NULL, .integer = (value)})

#define DB_VALUES(...) ((const Value[]){{0}, ##__VA_ARGS__} + 1)

/* NULL after a failure, which db_next takes as no rows. Values are borrowed, not copied. */
typedef sqlite3_stmt Rows;
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Rows, sqlite3_finalize)

#define db_query(store, sql, ...) db_prepare(store, sql, DB_VALUES(__VA_ARGS__))
Rows *db_prepare(Store *store, const char *sql, const Value *values);
gboolean db_next(Store *store, Rows *rows);

/* Runs a statement that returns no rows, and returns how many it changed. */
#define db_run(store, sql, ...) db_finish(store, db_query(store, sql, ##__VA_ARGS__))
int db_finish(Store *store, Rows *rows);

/* The first column of the first row, or 0. */
#define db_int(store, sql, ...) db_first_int(store, db_query(store, sql, ##__VA_ARGS__))
gint64 db_first_int(Store *store, Rows *rows);

/* Runs a prepared statement once more, with other values. */
#define db_rerun(store, rows, ...) db_run_again(store, rows, DB_VALUES(__VA_ARGS__))
void db_run_again(Store *store, Rows *rows, const Value *values);

/* Each row as `read` makes it, in an array that frees them with `free`. Finalizes the rows. */
GPtrArray *db_collect(Store *store, Rows *rows, void *(*read)(Rows *), GDestroyNotify free);

/* The first row as `read` makes it, or NULL. Finalizes the rows. */
void *db_first(Store *store, Rows *rows, void *(*read)(Rows *));

/* Several statements without parameters. */
void db_script(Store *store, const char *sql);

/* A copy of a text column, or NULL; and the same into a Name. */
char *db_text(Rows *rows, int column);
void db_name(Rows *rows, int column, Name name);

/* NULL for none, and for one that these programs lack. */
const Language *db_language(Rows *rows, int column);

/* Gives some free pages back to the disk; and then, outside a transaction, all that are left. */
void room_give_back_some(Store *store);
void room_give_back_rest(Store *store);

/* Reads every page, and fails the store if one is damaged. */
void schema_check(Store *store);

/* Brings the schema up to date, or fails the store. */
void schema_migrate(Store *store);
