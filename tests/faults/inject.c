/* A library to preload, which counts a program's calls that change a disk or send to a network, and
 * makes one of them go wrong.
 *
 * FAULT_FOLDER  only files below it count, and TCP sockets
 * FAULT_ONLY    if not empty, only the writes to this file count
 * FAULT_TRACE   gets a line for each call: its name, a tab, its file or "socket", a tab, a result
 * FAULT_AT      the number of the call that goes wrong, from 1
 * FAULT_KIND    kill:   the process dies; a write is torn in the middle first
 *               once:   this call fails with EIO
 *               broken: so do all later calls to the same medium, disk or network
 *               full:   likewise with ENOSPC, but files can still be cut and removed */
#include <dlfcn.h>
#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <signal.h>
#include <stdarg.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <unistd.h>

#define REAL(name) ((__typeof__(name) *)dlsym(RTLD_NEXT, #name))
#define SOCKET "socket"

typedef enum { PASS, FAIL, KILL } Verdict;

static bool kind_is(const char *kind)
{
    const char *chosen = getenv("FAULT_KIND");

    return chosen && strcmp(chosen, kind) == 0;
}

/* By system calls, which neither this library nor a sanitizer sees. */
static void trace(const char *call, const char *place, Verdict verdict)
{
    static const char *const results[] = {"ok", "failed", "killed"};
    char line[PATH_MAX + 64];
    int length = snprintf(line, sizeof line, "%s\t%s\t%s\n", call, place, results[verdict]);
    long file = syscall(SYS_openat, AT_FDCWD, getenv("FAULT_TRACE"),
                        O_WRONLY | O_CREAT | O_APPEND | O_CLOEXEC, 0600);

    syscall(SYS_write, file, line, length);
    syscall(SYS_close, file);
}

static Verdict judge(const char *call, const char *place)
{
    static _Atomic long calls;
    static _Atomic bool lasting[2];
    const char *folder = getenv("FAULT_FOLDER"), *only = getenv("FAULT_ONLY");
    const char *at = getenv("FAULT_AT");
    bool network = strcmp(place, SOCKET) == 0;
    bool frees_room = strcmp(call, "unlink") == 0 || strcmp(call, "truncate") == 0;
    Verdict verdict = PASS;

    if (!folder || (!network && strncmp(place, folder, strlen(folder)) != 0))
        return PASS;
    if (only && *only && (strcmp(call, "write") != 0 || strcmp(place, only) != 0))
        return PASS;
    if (++calls == (at ? strtol(at, NULL, 10) : 0)) {
        verdict = kind_is("kill") ? KILL : FAIL;
        lasting[network] = !kind_is("once");
    } else if (lasting[network] && !(frees_room && kind_is("full"))) {
        verdict = FAIL;
    }
    trace(call, place, verdict);
    return verdict;
}

static Verdict judge_descriptor(const char *call, int descriptor)
{
    char link[64], path[PATH_MAX] = "";
    int domain = 0;

    if (getsockopt(descriptor, SOL_SOCKET, SO_DOMAIN, &domain, &(socklen_t){sizeof domain}) == 0)
        return domain == AF_UNIX ? PASS : judge("send", SOCKET);
    snprintf(link, sizeof link, "/proc/self/fd/%d", descriptor);
    return readlink(link, path, sizeof path - 1) > 0 ? judge(call, path) : PASS;
}

static int go_wrong(Verdict verdict)
{
    if (verdict == KILL)
        raise(SIGKILL);
    errno = kind_is("full") ? ENOSPC : EIO;
    return -1;
}

/* The parameters cannot have the reserved names that the C library's headers give them. */
/* NOLINTBEGIN(readability-inconsistent-declaration-parameter-name) */

#define WRITING(name, parameters, ...)                                                             \
    ssize_t name parameters                                                                        \
    {                                                                                              \
        Verdict verdict = judge_descriptor("write", file);                                         \
                                                                                                   \
        if (verdict == PASS)                                                                       \
            return REAL(name)(file, data, size, ##__VA_ARGS__);                                    \
        if (verdict == KILL)                                                                       \
            REAL(name)(file, data, size / 2, ##__VA_ARGS__);                                       \
        return go_wrong(verdict);                                                                  \
    }

WRITING(write, (int file, const void *data, size_t size))
WRITING(pwrite, (int file, const void *data, size_t size, off_t offset), offset)
WRITING(pwrite64, (int file, const void *data, size_t size, off64_t offset), offset)
WRITING(send, (int file, const void *data, size_t size, int flags), flags)

#define CHANGING(name, parameters, judgement, ...)                                                 \
    int name parameters                                                                            \
    {                                                                                              \
        Verdict verdict = judgement;                                                               \
                                                                                                   \
        return verdict == PASS ? REAL(name)(__VA_ARGS__) : go_wrong(verdict);                      \
    }

CHANGING(fsync, (int file), judge_descriptor("sync", file), file)
CHANGING(fdatasync, (int file), judge_descriptor("sync", file), file)
CHANGING(ftruncate, (int file, off_t size), judge_descriptor("truncate", file), file, size)
CHANGING(ftruncate64, (int file, off64_t size), judge_descriptor("truncate", file), file, size)
CHANGING(rename, (const char *from, const char *to), judge("rename", from), from, to)
CHANGING(link, (const char *from, const char *to), judge("link", from), from, to)
CHANGING(unlink, (const char *path), judge("unlink", path), path)
CHANGING(mkdir, (const char *path, mode_t mode),
         access(path, F_OK) == 0 ? PASS : judge("mkdir", path), path, mode)

#define OPENING(name)                                                                              \
    int name(const char *path, int flags, ...)                                                     \
    {                                                                                              \
        va_list rest;                                                                              \
                                                                                                   \
        va_start(rest, flags);                                                                     \
        mode_t mode = flags & O_CREAT ? va_arg(rest, mode_t) : 0;                                  \
        va_end(rest);                                                                              \
        bool creates = flags & O_CREAT && access(path, F_OK) != 0;                                 \
        Verdict verdict = creates ? judge("create", path) : PASS;                                  \
                                                                                                   \
        return verdict == PASS ? REAL(name)(path, flags, mode) : go_wrong(verdict);                \
    }

OPENING(open)
OPENING(open64)

/* NOLINTEND(readability-inconsistent-declaration-parameter-name) */
