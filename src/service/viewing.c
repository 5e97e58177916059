#include "galaxy/service/viewing.h"

#include "guards.h"
#include "plans.h"
#include "reported.h"

gboolean viewing_page(Host *host, const Player *player, int turn, Serving serving, GString *out,
                      GError **error)
{
    int race = player->seat->race;
    Position position;

    if (!check_phase(player->hosted, IF_STARTED, error))
        return FALSE;
    g_autoptr(Snapshot) snapshot =
        reported_snapshot(host, player->hosted, (Reported){race, turn, TRUE}, &position, error);

    if (!snapshot)
        return FALSE;
    g_autoptr(GPtrArray) news = plans_past_news(host, player->hosted, position.id);

    report_served(snapshot_view(snapshot), position.time, serving, plans_news_in(news, race),
                  post_language(player->seat), out);
    return TRUE;
}

gboolean viewing_has_turn(Host *host, const Player *player, int turn)
{
    Position position;

    return store_find_position(host->store, player->hosted, turn, &position);
}
