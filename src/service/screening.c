/* Which letters are read, and how many answers one mailbox gets. */
#include "deferral.h"
#include "galaxy/base/address.h"
#include "galaxy/service/access.h"
#include "galaxy/service/devices.h"
#include "galaxy/store/strangers.h"
#include "guards.h"

#define SPAM_ANSWERS "answer to spam"
#define APPLICATIONS "answer to an application"

const char *screening_cause_to_drop(Host *host, const char *sender, const char *fingerprint)
{
    if (screening_shuts_out(host, sender))
        return "the sender is banned";
    return store_add_letter(host->store, fingerprint, host->now) ? NULL
                                                                 : "it has been handled before";
}

static char *quota_of(const char *what, const char *address)
{
    g_autofree char *mailbox = address_mailbox(address);

    return g_strjoin(" ", what, mailbox, NULL);
}

/* `allow` either looks at a quota, or takes from it. */
static gboolean check_quotas(Host *host, const char *address, AnswerSort sort, gboolean spam,
                             gboolean (*allow)(Host *, const char *, int, int))
{
    static const char *const names[] = {[ANSWER_ANY] = "answer to",
                                        [ANSWER_APPLICATION] = "answer to the application of",
                                        [ANSWER_OWN_SEAT] = "code for the seat of",
                                        [ANSWER_SIGN_IN] = "sign-in of"};
    const Limits *limits = &host->config->limits;
    g_autofree char *to_it = quota_of(names[sort], address);

    if (quota_has_room(host, to_it, limits->answers, HOUR) &&
        (!spam || allow(host, SPAM_ANSWERS, limits->spam_answers, HOUR)))
        return allow(host, to_it, limits->answers, HOUR);
    if (spam)
        host_log(host, "no answer to %s: the letter is flagged as spam", address);
    else
        host_log(host, "no answer to %s: too many within an hour", address);
    return FALSE;
}

/* The work is bounded by the number of answers that could wait. */
gboolean screening_has_room(Host *host, const char *address, gboolean spam)
{
    if (quota_has_room(host, APPLICATIONS, deferral_capacity(host), HOUR))
        return check_quotas(host, address, ANSWER_APPLICATION, spam, quota_has_room);
    host_log(host, "no answer to %s: too many applications within an hour", address);
    return FALSE;
}

gboolean screening_may_write(Host *host, const char *address, AnswerSort sort, gboolean spam)
{
    if (!check_quotas(host, address, sort, spam, quota_take))
        return FALSE;
    if (sort == ANSWER_APPLICATION)
        store_tally(host->store, APPLICATIONS, host->now);
    return TRUE;
}

/* A robot may be too slow for the hourly limit. */
gboolean screening_may_prompt(Host *host, const char *address)
{
    g_autofree char *what = quota_of("no request found from", address);

    return quota_take(host, what, host->config->limits.answers, DAY);
}

#define FACT_READING "clock at the last tending"
#define FACT_PRUNED "pruned up to"

/* It goes by two readings of the clock, so that one wrong one wipes nothing. Pruning reads whole
 * tables, so it is done once a day. */
static void prune(Host *host)
{
    gint64 last = store_fact(host->store, FACT_READING), past = MIN(last, host->now);

    store_set_fact(host->store, FACT_READING, host->now);
    if (ABS(past - store_fact(host->store, FACT_PRUNED)) < DAY)
        return;
    store_set_fact(host->store, FACT_PRUNED, past);
    devices_prune(host, past);
    int answers = store_prune(host->store, past, MAX(last, host->now) + DAY);

    if (answers)
        host_log(host, "dropped deferred answers that had waited for two days: %d", answers);
}

void screening_tend(Host *host)
{
    prune(host);
    deferral_release(host);
}
