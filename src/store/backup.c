/* A consistent copy of the database, which knows that it is one. */
#include "db.h"
#include "galaxy/base/error.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <unistd.h>

static gboolean sync_path(const char *path, GError **error)
{
    int file = open(path, O_RDONLY | O_CLOEXEC);
    gboolean synced = file >= 0 && fsync(file) == 0;

    if (!synced)
        error_set(error, EX_IOERR, "%s: %s", path, g_strerror(errno));
    if (file >= 0)
        close(file);
    return synced;
}

/* Only the copy gets these entries, so a game's history has one just if it went on from there. */
static void mark_copy(Store *store, const char *path, gint64 time)
{
    db_run(store, "ATTACH ? AS copy", TEXT(path));
    db_script(store, "PRAGMA copy.journal_mode = OFF; PRAGMA copy.synchronous = OFF");
    db_run(store,
           "INSERT INTO copy.journal (game, position, time, kind, race, text)"
           " SELECT id, position, ?, ?, ?, ? FROM copy.game WHERE phase != ?",
           INT(time), INT(JOURNAL_RESTORE), INT(NO_RACE), TEXT(RESTORE_TEXT), INT(GAME_ENDED));
    /* A restore must bring back no sign-in that has ended since. */
    db_script(store, "DELETE FROM copy.device; DELETE FROM copy.proof");
    sqlite3_exec(store->db, "DETACH copy", NULL, NULL, NULL);
}

gboolean store_backup(Store *store, const char *path, gint64 time, GError **error)
{
    /* Written under another name, so that a file of the name asked for is always whole. */
    g_autofree char *partial = g_strdup_printf("%s.partial-%d", path, getpid());
    g_autofree char *absolute = g_canonicalize_filename(partial, NULL);
    g_autofree char *folder = g_path_get_dirname(absolute);

    if (g_file_test(path, G_FILE_TEST_EXISTS))
        return fail(error, EX_CANTCREAT, "%s exists already; name a new file", path);
    /* SQLite would make the file readable by all. */
    int file = open(partial, O_RDWR | O_CREAT | O_TRUNC | O_CLOEXEC, 0600);

    if (file < 0)
        return fail(error, EX_CANTCREAT, "%s: %s", partial, g_strerror(errno));
    close(file);
    db_run(store, "VACUUM INTO ?", TEXT(absolute));
    mark_copy(store, absolute, time);
    gboolean done = store_abort(store, error) && sync_path(partial, error);

    if (done && rename(partial, path) != 0)
        done = fail(error, EX_CANTCREAT, "%s: %s", path, g_strerror(errno));
    if (!done)
        unlink(partial);
    return done && sync_path(folder, error);
}
