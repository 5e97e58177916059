/* sendmail:PROGRAM, run once a letter and without a shell. */
#include "sender.h"

#include "galaxy/base/error.h"
#include "galaxy/base/text.h"

#include <errno.h>
#include <signal.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

enum { POLL_MICROSECONDS = 1000, LONGEST_COMPLAINT = 300 };

typedef struct {
    const char *program;
    int timeout;
} Sendmail;

typedef int Descriptor;
G_DEFINE_AUTO_CLEANUP_FREE_FUNC(Descriptor, close, -1)

static void *sendmail_open(const Endpoint *endpoint, const char *place,
                           GError **error G_GNUC_UNUSED)
{
    Sendmail *sendmail = g_new(Sendmail, 1);

    /* If whoever started us ignored it, no exit status could be collected. */
    signal(SIGCHLD, SIG_DFL);
    *sendmail = (Sendmail){place, endpoint->timeout};
    return sendmail;
}

static gboolean sendmail_probe(void *state, GError **error)
{
    const Sendmail *sendmail = state;
    g_autofree char *found = g_find_program_in_path(sendmail->program);

    return found ||
           fail(error, EX_CONFIG, "%s is not a program: give its full path, without arguments",
                sendmail->program);
}

static void lead_own_group(gpointer data G_GNUC_UNUSED)
{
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

static void set_complaint(const char *program, int status, int output, GError **error)
{
    char printed[LONGEST_COMPLAINT + 1] = "";
    gboolean spoke = pread(output, printed, LONGEST_COMPLAINT, 0) > 0;
    g_autofree char *line = text_one_line(g_strstrip(printed), LONGEST_COMPLAINT);
    Message *cause = WIFEXITED(status)
                         ? message_of("%s exited with status %d", program, WEXITSTATUS(status))
                         : message_of("%s was killed by signal %d", program, WTERMSIG(status));

    error_take(error, EX_TEMPFAIL, spoke ? message_plain("%p: %s", cause, line) : cause);
}

static SendResult sendmail_send(void *state, const char *from, const char *to, GBytes *letter,
                                GError **error)
{
    const Sendmail *sendmail = state;
    const char *command[] = {sendmail->program, "-i", "-f", from, "--", to, NULL};
    GPid child;
    int status;

    /* Files, not pipes: if we die, the program still reads the whole letter and not a part. */
    g_auto(Descriptor) input = memfd_create("letter", MFD_CLOEXEC);
    g_auto(Descriptor) output = memfd_create("output", MFD_CLOEXEC);
    if (input < 0 || output < 0 || !transport_write(input, letter) ||
        lseek(input, 0, SEEK_SET) != 0) {
        error_set(error, EX_TEMPFAIL, "cannot hand a letter to %s: %s", sendmail->program,
                  g_strerror(errno));
        return SEND_DOWN;
    }
    if (!g_spawn_async_with_fds(NULL, (char **)command, NULL,
                                G_SPAWN_SEARCH_PATH | G_SPAWN_DO_NOT_REAP_CHILD, lead_own_group,
                                NULL, &child, input, output, output, error))
        return SEND_DOWN;
    if (!wait_for(child, sendmail->timeout, &status)) {
        error_set(error, EX_TEMPFAIL, "%s did not finish in %d seconds", sendmail->program,
                  sendmail->timeout);
        return SEND_DOWN;
    }
    if (status == 0)
        return SEND_TAKEN;

    /* No exit status means the same to all sendmails, so none is taken as final. */
    set_complaint(sendmail->program, status, output, error);
    return SEND_DEFERRED;
}

const Transport sendmail_transport = {sendmail_open, sendmail_probe, sendmail_send, NULL, g_free};
