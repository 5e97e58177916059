#include "galaxy/base/process.h"

#include "galaxy/base/error.h"
#include "galaxy/base/text.h"

#include <errno.h>
#include <signal.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

enum { POLL_MICROSECONDS = 1000, LONGEST_COMPLAINT = 300, LONGEST_OUTPUT = 1 << 16 };

typedef int Descriptor;
G_DEFINE_AUTO_CLEANUP_FREE_FUNC(Descriptor, close, -1)

GStrv process_words(const char *command, GError **error)
{
    static const char *const operators[] = {"|", "||", "&&", ";", "<", ">", ">>", "2>&1", NULL};
    g_auto(GStrv) words = NULL;

    if (!g_shell_parse_argv(command, NULL, &words, NULL))
        return fail_null(error, EX_CONFIG,
                         "must be a program and its arguments, with every quotation closed");
    for (char **word = words; *word; word++) {
        if (g_strv_contains(operators, *word))
            return fail_null(error, EX_CONFIG,
                             "has %s, but no shell runs it; write sh -c '...' around the command",
                             *word);
        if (g_str_has_prefix(*word, "~/")) {
            g_autofree char *typed = *word;

            *word = g_build_filename(g_get_home_dir(), typed + 2, NULL);
        }
    }
    return g_steal_pointer(&words);
}

gboolean descriptor_write(int fd, GBytes *bytes)
{
    gsize size;
    const char *data = g_bytes_get_data(bytes, &size);

    for (gsize done = 0; done < size;) {
        gssize written = write(fd, data + done, size - done);

        if (written < 0)
            return FALSE;
        done += written;
    }
    return TRUE;
}

static void append_file(GString *text, int fd, gsize limit)
{
    g_autofree char *bytes = g_malloc(limit);
    gssize size = pread(fd, bytes, limit, 0);

    g_string_append_len(text, bytes, MAX(size, 0));
}

/* It is not to inherit the signals that a server has blocked. */
static void lead_own_group(gpointer data G_GNUC_UNUSED)
{
    sigset_t none;

    sigemptyset(&none);
    sigprocmask(SIG_SETMASK, &none, NULL);
    setpgid(0, 0);
}

/* FALSE if the time ran out; the program and its children are then ended. */
static gboolean wait_for(GPid child, int seconds, int *status)
{
    gint64 deadline = g_get_monotonic_time() + seconds * G_TIME_SPAN_SECOND;

    while (waitpid(child, status, WNOHANG) != child) {
        if (g_get_monotonic_time() > deadline) {
            /* A program that has changed its user may be beyond us. */
            if (kill(-child, SIGKILL) == 0)
                waitpid(child, status, 0);
            return FALSE;
        }
        g_usleep(POLL_MICROSECONDS);
    }
    return TRUE;
}

static void set_complaint(const Process *process, int status, int complaints, GError **error)
{
    const char *program = process->argv[0], *output = process->output ? process->output->str : "";
    g_autofree char *secret = g_strndup(output, strcspn(output, "\r\n"));
    g_autoptr(GString) printed = g_string_new(NULL);

    append_file(printed, complaints, LONGEST_OUTPUT);
    if (*secret)
        text_blank(printed, secret);
    g_autofree char *line = text_one_line(g_strstrip(printed->str), LONGEST_COMPLAINT);
    Message *cause = WIFEXITED(status)
                         ? message_of("%s exited with status %d", program, WEXITSTATUS(status))
                         : message_of("%s was killed by signal %d", program, WTERMSIG(status));

    error_take(error, EX_TEMPFAIL, *line ? message_plain("%p: %s", cause, line) : cause);
}

static gboolean run_on_files(const Process *process, int input, int output, int complaints,
                             int *status, GError **error)
{
    const char *program = process->argv[0];
    GError *cause = NULL;
    GPid child;

    if (input < 0 || output < 0 || complaints < 0 ||
        (process->input && !descriptor_write(input, process->input)) ||
        lseek(input, 0, SEEK_SET) != 0)
        return fail(error, EX_TEMPFAIL, "cannot run %s: %s", program, g_strerror(errno));

    /* If whoever started us ignored it, no exit status could be collected. */
    signal(SIGCHLD, SIG_DFL);
    if (!g_spawn_async_with_fds(process->folder, (char **)process->argv, NULL,
                                G_SPAWN_SEARCH_PATH | G_SPAWN_DO_NOT_REAP_CHILD, lead_own_group,
                                NULL, &child, input, output, complaints, &cause))
        return fail_with(error, EX_TEMPFAIL, error_steal_cause(&cause));
    return wait_for(child, process->seconds, status) ||
           fail(error, EX_TEMPFAIL, "%s did not finish in %d seconds", program, process->seconds);
}

int process_run(const Process *process, GError **error)
{
    /* Files, not pipes: if we die, the program still reads its whole input and not a part. */
    g_auto(Descriptor) input = memfd_create("input", MFD_CLOEXEC);
    g_auto(Descriptor) complaints = memfd_create("complaints", MFD_CLOEXEC);
    g_auto(Descriptor) output = process->output ? memfd_create("output", MFD_CLOEXEC) : -1;
    int status;

    if (!run_on_files(process, input, process->output ? output : complaints, complaints, &status,
                      error))
        return PROCESS_UNFINISHED;
    if (process->output)
        append_file(process->output, output, LONGEST_OUTPUT);
    if (status != 0)
        set_complaint(process, status, complaints, error);
    return WIFEXITED(status) ? WEXITSTATUS(status) : PROCESS_UNFINISHED;
}
