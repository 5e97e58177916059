#include "galaxy/service/quota.h"

gboolean quota_has_room(Host *host, const char *what, int limit, int period)
{
    return store_count(host->store, what, host->now - period) < limit;
}

void quota_count(Host *host, const char *what)
{
    store_tally(host->store, what, host->now);
}

gboolean quota_take(Host *host, const char *what, int limit, int period)
{
    if (!quota_has_room(host, what, limit, period))
        return FALSE;
    quota_count(host, what);
    return TRUE;
}
