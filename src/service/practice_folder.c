#include "practice_folder.h"

#include <errno.h>
#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

gboolean folder_mark(const char *folder, const char *mark, GError **error)
{
    g_autofree char *path = g_build_filename(folder, mark, NULL);
    struct timespec now = {.tv_sec = host_clock()};
    int file = open(path, O_WRONLY | O_CREAT | O_CLOEXEC, 0600);
    gboolean done = (file >= 0 && futimens(file, (struct timespec[]){now, now}) == 0) ||
                    fail(error, EX_CANTCREAT, "%s: %s", path, g_strerror(errno));

    if (file >= 0)
        close(file);
    return done;
}

gint64 folder_marked(const char *folder, const char *mark)
{
    g_autofree char *path = g_build_filename(folder, mark, NULL);
    struct stat status;

    return stat(path, &status) == 0 ? status.st_mtime : 0;
}

static void delete_file(const char *folder, const char *name)
{
    g_autofree char *path = g_build_filename(folder, name, NULL);

    unlink(path);
}

void folder_empty(const char *folder)
{
    g_autoptr(GDir) files = g_dir_open(folder, 0, NULL);

    delete_file(folder, MARK_BEGUN);
    for (const char *name; files && (name = g_dir_read_name(files));)
        delete_file(folder, name);
}
