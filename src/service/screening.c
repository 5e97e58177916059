#include "galaxy/service/screening.h"

#include "galaxy/service/quota.h"

gboolean screening_is_banned(Host *host, const char *address)
{
    return store_is_banned(host->store, address);
}

gboolean screening_is_new(Host *host, const char *fingerprint)
{
    return store_add_letter(host->store, fingerprint, host->now);
}

static char *quota_of(const char *what, const char *address)
{
    g_autofree char *lower = g_ascii_strdown(address, -1);

    return g_strjoin(" ", what, lower, NULL);
}

gboolean screening_may_write(Host *host, const char *address, gboolean spam)
{
    const Limits *limits = &host->config->limits;
    g_autofree char *to_it = quota_of("answer to", address);

    if (quota_has_room(host, to_it, limits->answers, HOUR) &&
        (!spam || quota_take(host, "answer to spam", limits->spam_answers, HOUR)) &&
        quota_take(host, "answer", limits->all_answers, HOUR)) {
        quota_count(host, to_it);
        return TRUE;
    }
    if (spam)
        host_log(host, "no answer to %s: the letter is flagged as spam", address);
    else
        host_log(host, "no answer to %s: too many within an hour", address);
    return FALSE;
}

/* A robot may be too slow for the hourly limit. */
gboolean screening_may_prompt(Host *host, const char *address)
{
    g_autofree char *what = quota_of("no request found from", address);

    return quota_take(host, what, host->config->limits.answers, DAY);
}
