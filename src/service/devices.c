#include "galaxy/service/devices.h"

#include "galaxy/service/proofs.h"
#include "galaxy/store/devices.h"
#include "galaxy/store/stand_ins.h"
#include "secret.h"

enum { RENEWAL = 7 * DAY, DEVICES_A_SEAT = 256 };

gint64 devices_find(Host *host, const char *token)
{
    g_autofree char *hash = secret_code_hash(token);

    return store_device(host->store, hash, host->now - DEVICE_LIFE);
}

static Player *player_in(Host *host, gint64 device, const HostedGame *game)
{
    gint64 id = 0;
    g_autofree char *name = game ? store_device_race(host->store, device, game, &id) : NULL;
    g_autoptr(StandIn) stand_in = id ? store_stand_in(host->store, id) : NULL;
    HostedGame *hosted = name && (stand_in || !id) ? store_game(host->store, game->id) : NULL;
    Seat *seat = hosted ? store_seat_by_name(host->store, hosted, name) : NULL;

    if (seat)
        return g_memdup2(&(Player){hosted, seat, NULL, g_steal_pointer(&stand_in)}, sizeof(Player));
    g_clear_pointer(&hosted, hosted_game_free);
    return NULL;
}

Player *devices_player(Host *host, gint64 device, const char *game)
{
    g_autoptr(HostedGame) hosted = store_find_game(host->store, game);

    return player_in(host, device, hosted);
}

GPtrArray *devices_players(Host *host, gint64 device)
{
    g_autoptr(GPtrArray) games = store_games(host->store);
    GPtrArray *players = g_ptr_array_new_with_free_func((GDestroyNotify)player_free);

    FOR_EACH (const HostedGame, hosted, games) {
        Player *player = player_in(host, device, hosted);

        if (player)
            g_ptr_array_add(players, player);
    }
    return players;
}

char *devices_sign_in(Host *host, gint64 *device, const Seat *seat, const StandIn *stand_in)
{
    char *token = secret_seed();
    g_autofree char *hash = secret_code_hash(token);

    *device = store_save_device(host->store, *device, hash, host->now);
    store_add_sign_in(host->store, *device, seat, stand_in ? stand_in->id : 0, host->now,
                      DEVICES_A_SEAT);
    return token;
}

gboolean devices_renew(Host *host, gint64 device)
{
    return store_try_touching_device(host->store, device, host->now, host->now - RENEWAL);
}

gboolean devices_is_fresh(Host *host, gint64 device, const Seat *seat)
{
    return host->now - store_sign_in_time(host->store, device, seat) < PROOF_LIFE;
}

void devices_sign_out(Host *host, gint64 device, gboolean everywhere)
{
    if (everywhere)
        store_sign_out_everywhere(host->store, device);
    store_delete_device(host->store, device);
}

void devices_prune(Host *host, gint64 past)
{
    store_prune_devices(host->store, past - DEVICE_LIFE);
    store_prune_proofs(host->store, past);
}
