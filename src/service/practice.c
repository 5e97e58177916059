/* The shelf of practice games: a folder beside the database, with a folder for each. Whoever adds
 * or removes one has the shelf's lock. */
#include "galaxy/service/practice.h"

#include "practice_folder.h"
#include "practice_game.h"
#include "secret.h"
#include "state.h"

#include <errno.h>
#include <sys/stat.h>
#include <unistd.h>

/* A newcomer has so long for a first order before the game may give way to another's. */
enum { GRACE = HOUR };

static char *shelf_of(const Config *config)
{
    return g_strconcat(config->database, "-practice", NULL);
}

static char *folder_of(const Config *config, const char *token)
{
    g_autofree char *shelf = shelf_of(config), *hash = secret_code_hash(token);

    return g_build_filename(shelf, hash, NULL);
}

/* ---- Deleting ---- */

typedef struct {
    gint64 begun, played; /* 0 for never */
} Times;

static Times times_of(const char *folder)
{
    return (Times){folder_marked(folder, MARK_BEGUN), folder_marked(folder, MARK_PLAYED)};
}

static gboolean is_abandoned(Times times)
{
    return !times.begun || host_clock() - MAX(times.begun, times.played) >= PRACTICE_SILENCE;
}

static gboolean may_give_way(Times times)
{
    return !times.played && host_clock() - times.begun >= GRACE;
}

/* One that is in use stays. An order may come until the lock is had, so it is judged again then. */
static gboolean delete_if(const char *folder, gboolean (*is_due)(Times))
{
    g_autoptr(Lock) lock =
        is_due(times_of(folder)) ? lock_folder(folder, LOCK_EX | LOCK_NB, NULL) : NULL;

    if (!lock || !is_due(times_of(folder)))
        return FALSE;
    folder_empty(folder);
    return rmdir(folder) == 0;
}

/* Returns the paths of the games that are left. It touches nothing that has no game's name. */
static GPtrArray *sweep(const char *shelf)
{
    g_autoptr(GDir) names = g_dir_open(shelf, 0, NULL);
    GPtrArray *left = g_ptr_array_new_with_free_func(g_free);
    gsize digits = 2 * (gsize)g_checksum_type_get_length(G_CHECKSUM_SHA256);

    for (const char *name; names && (name = g_dir_read_name(names));) {
        g_autofree char *folder = g_build_filename(shelf, name, NULL);

        if (strspn(name, "0123456789abcdef") == digits && !delete_if(folder, is_abandoned))
            g_ptr_array_add(left, g_steal_pointer(&folder));
    }
    return left;
}

/* If the shelf is busy, a creation is sweeping it. */
void practice_tend(const Config *config)
{
    g_autofree char *shelf = shelf_of(config);
    g_autoptr(Lock) lock = lock_folder(shelf, LOCK_EX | LOCK_NB, NULL);

    if (lock)
        g_ptr_array_unref(sweep(shelf));
}

static gboolean make_room(const char *shelf, guint most)
{
    g_autoptr(GPtrArray) games = sweep(shelf);
    const char *oldest = NULL;
    gint64 earliest = G_MAXINT64;

    if (games->len != most)
        return games->len < most;
    FOR_EACH (const char, folder, games) {
        Times times = times_of(folder);

        if (may_give_way(times) && times.begun < earliest) {
            oldest = folder;
            earliest = times.begun;
        }
    }
    return oldest && delete_if(oldest, may_give_way);
}

/* ---- Creating ---- */

static gboolean make_folder(const char *path, GError **error)
{
    return mkdir(path, 0700) == 0 || errno == EEXIST ||
           fail(error, EX_CANTCREAT, "%s: %s", path, g_strerror(errno));
}

/* The lock is taken over. What a failure leaves is swept later. */
static gboolean fill(const Config *config, const char *folder, Lock *lock, PracticeWish wish,
                     GError **error)
{
    folder_empty(folder);
    g_autoptr(Host) host = practice_game_open(config, folder, lock, error);

    return host && practice_game_create(host, wish, error) &&
           folder_mark(folder, MARK_BEGUN, error);
}

char *practice_begin(const Config *config, PracticeWish wish, GError **error)
{
    g_autofree char *shelf = shelf_of(config), *token = secret_seed();
    g_autofree char *folder = folder_of(config, token);
    g_autoptr(Lock) shelf_lock =
        make_folder(shelf, error) ? lock_folder(shelf, LOCK_EX, error) : NULL;

    if (!shelf_lock || !make_room(shelf, (guint)config->web.practice_games) ||
        !make_folder(folder, error))
        return NULL;
    Lock *lock = lock_folder(folder, LOCK_EX, error);

    return lock && fill(config, folder, lock, wish, error) ? g_steal_pointer(&token) : NULL;
}

/* ---- A token's game ---- */

/* NULL without an error if there is none, also if it has gone while the lock was awaited. */
static Lock *lock_game(const char *folder, int how, GError **error)
{
    g_autoptr(Lock) lock = lock_folder(folder, how, error);

    return lock && folder_marked(folder, MARK_BEGUN) ? g_steal_pointer(&lock) : NULL;
}

gboolean practice_begin_afresh(const Config *config, const char *token, PracticeWish wish,
                               GError **error)
{
    g_autofree char *folder = folder_of(config, token);
    Lock *lock = lock_game(folder, LOCK_EX, error);

    return lock && fill(config, folder, lock, wish, error);
}

gboolean practice_exists(const Config *config, const char *token)
{
    g_autofree char *folder = folder_of(config, token);
    g_autoptr(Lock) lock = lock_game(folder, LOCK_SH, NULL);

    return lock != NULL;
}

Host *practice_open(const Config *config, const char *token, GError **error)
{
    g_autofree char *folder = folder_of(config, token);
    Lock *lock = lock_game(folder, LOCK_SH, error);

    return lock ? practice_game_open(config, folder, lock, error) : NULL;
}
