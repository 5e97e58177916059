/* The connection and its transactions. */
#include "db.h"
#include "galaxy/base/error.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <unistd.h>

/* Short, even pauses: with SQLite's own growing ones, a newcomer keeps overtaking a long waiter. */
enum { PAUSE_MICROSECONDS = 2000 };

static int wait_for_lock(void *seconds, int pauses)
{
    if ((gint64)pauses * PAUSE_MICROSECONDS >= (gint64)GPOINTER_TO_INT(seconds) * G_USEC_PER_SEC)
        return FALSE;
    g_usleep(PAUSE_MICROSECONDS);
    return TRUE;
}

/* It takes the place of SQLite's own checkpoints; see checkpoint.c. */
static int note_log_length(void *store, G_GNUC_UNUSED sqlite3 *db, G_GNUC_UNUSED const char *name,
                           int pages)
{
    ((Store *)store)->log_pages = pages;
    return SQLITE_OK;
}

/* SQLite would make the file readable by all; its companions copy this mode. */
static gboolean create_privately(const char *path, int flags, GError **error)
{
    int file = open(path, O_RDWR | O_CREAT | O_CLOEXEC | flags, 0600);

    if (file < 0)
        return fail(error, EX_CANTCREAT, "%s: %s", path, g_strerror(errno));
    close(file);
    return TRUE;
}

Store *store_open(const char *path, int lock_wait, GError **error)
{
    /* Closing a file drops the locks that any of the program's connections has on it. */
    if (faccessat(AT_FDCWD, path, R_OK | W_OK, AT_EACCESS) != 0 &&
        !create_privately(path, 0, error))
        return NULL;
    Store *store = g_new0(Store, 1);

    store->path = g_strdup(path);
    store->changed = g_array_new(FALSE, FALSE, sizeof(gint64));
    if (sqlite3_open_v2(path, &store->db, SQLITE_OPEN_READWRITE | SQLITE_OPEN_NOMUTEX, NULL) !=
        SQLITE_OK) {
        error_set(&store->failure, EX_IOERR, "%s: %s", path, sqlite3_errmsg(store->db));
    } else {
        sqlite3_busy_handler(store->db, wait_for_lock, GINT_TO_POINTER(lock_wait));
        sqlite3_wal_hook(store->db, note_log_length, store);
    }
    db_script(store, "PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON;"
                     "PRAGMA secure_delete = ON; PRAGMA journal_size_limit = 4000000");
    schema_migrate(store);
    if (store_abort(store, error))
        return store;
    store_close(store);
    return NULL;
}

void store_close(Store *store)
{
    sqlite3_close(store->db);
    g_clear_error(&store->failure);
    g_array_unref(store->changed);
    g_free(store->path);
    g_free(store);
}

gboolean store_failed(const Store *store)
{
    return store->failure != NULL;
}

void store_fail(Store *store, GError *error)
{
    if (store->failure)
        g_error_free(error);
    else
        store->failure = error;
}

void store_begin(Store *store, Access access)
{
    db_script(store, access == WRITING ? "BEGIN IMMEDIATE" : "BEGIN");
}

gboolean store_commit(Store *store, GError **error)
{
    if (store->failure)
        return store_abort(store, error);
    db_script(store, "COMMIT");
    /* Past its last write a commit is whole in the log, where the next program may find it. */
    if (store->failure && sqlite3_errcode(store->db) == SQLITE_IOERR &&
        sqlite3_extended_errcode(store->db) != SQLITE_IOERR_WRITE) {
        g_autoptr(GError) cause = g_steal_pointer(&store->failure);

        error_set(&store->failure, EX_IOERR,
                  "%p; the change may have been kept, so look before you repeat a command",
                  error_cause(cause));
    }
    return store_abort(store, error);
}

gboolean store_abort(Store *store, GError **error)
{
    if (store->db && !sqlite3_get_autocommit(store->db))
        sqlite3_exec(store->db, "ROLLBACK", NULL, NULL, NULL);
    g_array_set_size(store->changed, 0);
    if (!store->failure)
        return TRUE;
    g_propagate_error(error, g_steal_pointer(&store->failure));
    return FALSE;
}

void store_begin_step(Store *store)
{
    db_script(store, "SAVEPOINT step");
}

void store_end_step(Store *store, gboolean keep)
{
    db_script(store, keep ? "RELEASE step" : "ROLLBACK TO step; RELEASE step");
}

gboolean store_check(Store *store, GError **error)
{
    schema_check(store);
    return store_abort(store, error);
}
