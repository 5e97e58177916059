#include "galaxy/service/host.h"
#include "state.h"

#include <errno.h>
#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

struct Lock {
    int file;
};

/* Takes over what open has just returned. */
static Lock *lock_file(int file, const char *path, int how, GError **error)
{
    if (file >= 0 && TEMP_FAILURE_RETRY(flock(file, how)) == 0)
        return g_memdup2(&(Lock){file}, sizeof(Lock));
    if (errno != EWOULDBLOCK)
        error_set(error, EX_TEMPFAIL, "%s: %s", path, g_strerror(errno));
    if (file >= 0)
        close(file);
    return NULL;
}

Lock *lock_try(const Config *config, const char *job, GError **error)
{
    g_autofree char *path = lock_path(config, job);

    return lock_file(open(path, O_RDWR | O_CREAT | O_CLOEXEC, 0600), path, LOCK_EX | LOCK_NB,
                     error);
}

Lock *lock_folder(const char *path, int how, GError **error)
{
    int folder = open(path, O_RDONLY | O_DIRECTORY | O_CLOEXEC);

    return folder < 0 && errno == ENOENT ? NULL : lock_file(folder, path, how, error);
}

void lock_release(Lock *lock)
{
    close(lock->file);
    g_free(lock);
}
