#include "db.h"

#include "galaxy/base/error.h"

static GError *last_error(const Store *store)
{
    const char *path = store->path, *cause = sqlite3_errmsg(store->db);

    switch (sqlite3_errcode(store->db)) {
    case SQLITE_BUSY:
    case SQLITE_LOCKED:
        return error_new(EX_TEMPFAIL,
                         message_of("%s: %s by another program; try again", path, cause));
    case SQLITE_CORRUPT:
    case SQLITE_NOTADB:
        return error_new(EX_DATAERR, message_of("%s: %s; restore a backup", path, cause));
    case SQLITE_CONSTRAINT:
    case SQLITE_TOOBIG:
        return error_new(EX_SOFTWARE, message_plain("%s: %s", path, cause));
    default:
        return error_new(EX_IOERR, message_plain("%s: %s", path, cause));
    }
}

static int bind_value(Rows *rows, int place, const Value *value)
{
    gsize size = 0;
    const void *data;

    switch (value->type) {
    case SQLITE_INTEGER:
        return sqlite3_bind_int64(rows, place, value->integer);
    case SQLITE_FLOAT:
        return sqlite3_bind_double(rows, place, value->real);
    case SQLITE_TEXT:
        return sqlite3_bind_text(rows, place, value->text, -1, SQLITE_STATIC);
    case SQLITE_BLOB:
        data = value->bytes ? g_bytes_get_data(value->bytes, &size) : NULL;
        return sqlite3_bind_blob64(rows, place, data, size, SQLITE_STATIC);
    default:
        return sqlite3_bind_null(rows, place);
    }
}

static void bind_values(Store *store, Rows *rows, const Value *values)
{
    for (int i = 0; i < sqlite3_bind_parameter_count(rows); i++)
        if (bind_value(rows, i + 1, &values[i]) != SQLITE_OK)
            store_fail(store, last_error(store));
}

Rows *db_prepare(Store *store, const char *sql, const Value *values)
{
    Rows *rows = NULL;

    if (store->failure)
        return NULL;
    if (sqlite3_prepare_v2(store->db, sql, -1, &rows, NULL) != SQLITE_OK)
        store_fail(store, last_error(store));
    else if (values)
        bind_values(store, rows, values);
    return rows;
}

gboolean db_next(Store *store, Rows *rows)
{
    if (store->failure)
        return FALSE;
    int result = sqlite3_step(rows);

    if (result != SQLITE_ROW && result != SQLITE_DONE)
        store_fail(store, last_error(store));
    return result == SQLITE_ROW;
}

int db_finish(Store *store, Rows *rows)
{
    while (db_next(store, rows))
        continue;
    sqlite3_finalize(rows);
    return store->failure ? 0 : sqlite3_changes(store->db);
}

gint64 db_first_int(Store *store, Rows *rows)
{
    gint64 value = db_next(store, rows) ? sqlite3_column_int64(rows, 0) : 0;

    sqlite3_finalize(rows);
    return value;
}

void db_run_again(Store *store, Rows *rows, const Value *values)
{
    if (store->failure)
        return;
    bind_values(store, rows, values);
    db_next(store, rows);
    sqlite3_reset(rows);
}

GPtrArray *db_collect(Store *store, Rows *rows, void *(*read)(Rows *), GDestroyNotify free)
{
    GPtrArray *items = g_ptr_array_new_with_free_func(free);

    while (db_next(store, rows))
        g_ptr_array_add(items, read(rows));
    sqlite3_finalize(rows);
    return items;
}

void *db_first(Store *store, Rows *rows, void *(*read)(Rows *))
{
    void *item = db_next(store, rows) ? read(rows) : NULL;

    sqlite3_finalize(rows);
    return item;
}

void db_script(Store *store, const char *sql)
{
    if (!store->failure && sqlite3_exec(store->db, sql, NULL, NULL, NULL) != SQLITE_OK)
        store_fail(store, last_error(store));
}

char *db_text(Rows *rows, int column)
{
    return g_strdup((const char *)sqlite3_column_text(rows, column));
}

const Language *db_language(Rows *rows, int column)
{
    return language_find((const char *)sqlite3_column_text(rows, column));
}

void db_name(Rows *rows, int column, Name name)
{
    const char *text = (const char *)sqlite3_column_text(rows, column);

    name_copy(name, text ? text : "");
}
