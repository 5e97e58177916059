#include "galaxy/base/address.h"
#include "galaxy/service/access.h"
#include "guards.h"

const char *screening_cause_to_drop(Host *host, const char *sender, const char *fingerprint)
{
    if (store_is_banned(host->store, sender))
        return "the sender is banned";
    return store_add_letter(host->store, fingerprint, host->now) ? NULL
                                                                 : "it has been handled before";
}

static char *quota_of(const char *what, const char *address)
{
    g_autofree char *lower = g_ascii_strdown(address, -1);

    return g_strjoin(" ", what, lower, NULL);
}

/* `allow` either looks at a quota that all addresses share, or takes from it. */
static gboolean check_quotas(Host *host, const char *address, gboolean spam,
                             gboolean (*allow)(Host *, const char *, int, int))
{
    const Limits *limits = &host->config->limits;
    g_autofree char *to_it = quota_of("answer to", address);

    if (quota_has_room(host, to_it, limits->answers, HOUR) &&
        (!spam || allow(host, "answer to spam", limits->spam_answers, HOUR)) &&
        allow(host, "answer", limits->all_answers, HOUR))
        return allow(host, to_it, limits->answers, HOUR);
    if (spam)
        host_log(host, "no answer to %s: the letter is flagged as spam", address);
    else
        host_log(host, "no answer to %s: too many within an hour", address);
    return FALSE;
}

gboolean screening_has_room(Host *host, const char *address, gboolean spam)
{
    return check_quotas(host, address, spam, quota_has_room);
}

gboolean screening_may_write(Host *host, const char *address, gboolean spam)
{
    return check_quotas(host, address, spam, quota_take);
}

/* A robot may be too slow for the hourly limit. */
gboolean screening_may_prompt(Host *host, const char *address)
{
    g_autofree char *what = quota_of("no request found from", address);

    return quota_take(host, what, host->config->limits.answers, DAY);
}

gboolean screening_ban(Host *host, const char *address, GError **error)
{
    if (!address_is_valid(address))
        return refuse(error, "the address must be a bare one, such as name@example.org");
    if (config_is_gm_sender(host->config, address))
        return refuse(error, "%s is the game master's own address", address);
    store_set_banned(host->store, address, TRUE);
    host_log(host, "%s is banned", address);
    return TRUE;
}

gboolean screening_unban(Host *host, const char *address, GError **error)
{
    if (!store_is_banned(host->store, address))
        return refuse(error, "that address is not banned");
    store_set_banned(host->store, address, FALSE);
    host_log(host, "%s is no longer banned", address);
    return TRUE;
}
