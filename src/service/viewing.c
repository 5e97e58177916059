#include "galaxy/service/viewing.h"

#include "galaxy/service/snapshot.h"
#include "plans.h"

gboolean viewing_page(Host *host, const Player *player, Serving serving, GString *out,
                      GError **error)
{
    g_autoptr(Snapshot) snapshot = snapshot_load(host, player, error);

    if (!snapshot)
        return FALSE;
    g_autoptr(GPtrArray) news = plans_past_news(host, player->hosted, player->hosted->position);

    report_served(snapshot_view(snapshot), host->now, serving,
                  plans_news_in(news, player->seat->race), post_language(player->seat), out);
    return TRUE;
}
