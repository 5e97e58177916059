/* Letters from an IMAP mailbox. One is deleted there only after its commit here. */
#include "galaxy/front/letters.h"

/* After trouble with the disk or a lock, later letters must wait too: an order may build on the one
 * before it. A failure that is the letter's own would hold them up for ever. */
static gboolean is_passing_trouble(const GError *error)
{
    return error_status(error) == EX_IOERR || error_status(error) == EX_TEMPFAIL;
}

typedef enum { TAKEN, LEFT, BROKEN_OFF } Outcome;

static Outcome take(Host *host, Mailbox *mailbox, guint32 uid, GError **error)
{
    gsize enough = (gsize)host->config->limits.letter.bytes + 1;
    g_autoptr(GBytes) raw = mailbox_read(mailbox, uid, enough, error);

    if (!raw)
        return g_error_matches(*error, GALAXY_ERROR, EX_DATAERR) ? LEFT : BROKEN_OFF;
    if (!letters_handle(host, raw, error))
        return is_passing_trouble(*error) ? BROKEN_OFF : LEFT;
    return mailbox_delete(mailbox, uid, error) ? TAKEN : BROKEN_OFF;
}

static gboolean take_all(Host *host, Mailbox *mailbox, const GArray *uids, GError **error)
{
    g_autoptr(GError) last = NULL;
    Outcome outcome = TAKEN;
    guint left = uids->len;

    for (guint i = 0; i < uids->len && outcome != BROKEN_OFF; i++) {
        guint32 uid = g_array_index(uids, guint32, i);
        GError *cause = NULL;

        outcome = take(host, mailbox, uid, &cause);
        if (outcome == TAKEN) {
            left--;
            continue;
        }
        g_clear_error(&last);
        last = cause;
        error_prefix(&last, "UID %u: ", uid);
    }
    return !last || fail_with(error, EX_TEMPFAIL,
                              message_plural("%u letter stays in the mailbox: %p",
                                             "%u letters stay in the mailbox: %p", left, left,
                                             error_cause(last)));
}

gboolean letters_fetch(Host *host, GError **error)
{
    const Config *config = host->config;
    GError *cause = NULL;

    if (!config->fetch.url)
        return fail(error, EX_CONFIG, "%s: [fetch] url: missing", config->path);

    g_autoptr(Lock) lock = lock_try(config, "fetch", &cause);
    if (cause)
        return fail_with(error, EX_TEMPFAIL, error_steal_cause(&cause));
    if (!lock)
        return fail(error, EX_UNAVAILABLE, "another program is fetching the mailbox");

    g_autoptr(Mailbox) mailbox = mailbox_new(&config->fetch, error);
    g_autoptr(GArray) uids = mailbox ? mailbox_list(mailbox, error) : NULL;
    return uids && take_all(host, mailbox, uids, error);
}
