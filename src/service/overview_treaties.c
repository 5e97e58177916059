/* A race's treaties, for its player. */
#include "overview_treaties.h"
#include "galaxy/service/overview.h"
#include "situation.h"

enum { MARK_LENGTH = 16 };

int overview_proposals(const Player *player, const Game *game)
{
    int race = player->seat->race, waiting = 0;

    if (!game || player->hosted->phase != GAME_RUNNING)
        return 0;
    FOR_EACH (const Treaty, treaty, game->races[race].treaties)
        waiting += treaty->state == TREATY_PROPOSED && !treaty_signed_by(treaty, race);
    return waiting;
}

Glance overview_glance(Host *host, const Player *player)
{
    g_autoptr(Game) game =
        player->hosted->phase == GAME_OPEN ? NULL : store_load_core(host->store, player->hosted);

    if (!game)
        return (Glance){.situation = situation_word(host, player)};
    return (Glance){situation_in(host, player, game), game->races[player->seat->race].treaty_events,
                    overview_proposals(player, game)};
}

Snapshot *overview_treaties(Host *host, const Player *player, GError **error)
{
    if (player->seat->dead)
        return fail_null(error, EX_NOPERM, "race %s has left the game", player->seat->name);
    return snapshot_load(host, player, error);
}

char *overview_treaty_mark(const Treaty *treaty)
{
    g_autoptr(GChecksum) sum = g_checksum_new(G_CHECKSUM_SHA256);

    g_checksum_update(sum, (const guchar *)treaty->parties->data,
                      (gssize)(treaty->parties->len * sizeof(int)));
    g_checksum_update(sum, (const guchar *)treaty->text, -1);
    return g_strndup(g_checksum_get_string(sum), MARK_LENGTH);
}
