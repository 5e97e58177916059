#include "galaxy/service/health.h"

#include "galaxy/service/duties.h"
#include "galaxy/service/turns.h"

gboolean health_is_good(Host *host)
{
    g_autoptr(GPtrArray) games = store_games(host->store);
    g_autoptr(Message) doubt = duties_clock_doubt(host);

    for (Trouble trouble = 0; trouble < TROUBLE_COUNT; trouble++) {
        g_autofree char *cause = alert_cause(host->config, trouble);

        if (cause)
            return FALSE;
    }
    FOR_EACH (const HostedGame, hosted, games)
        if (turns_is_delayed(host, hosted))
            return FALSE;
    return !doubt && duties_check_clock(host, NULL);
}
