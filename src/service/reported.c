#include "reported.h"

#include "internal.h"
#include "memories.h"

Snapshot *reported_snapshot(Host *host, const HostedGame *hosted, Reported what, Position *position,
                            GError **error)
{
    *position = (Position){.id = hosted->position, .time = host->now};
    if (what.turn != NO_TURN && !store_find_position(host->store, hosted, what.turn, position))
        return fail_null(error, EX_DATAERR,
                         "turn %d of %s was run before the game came to this server", what.turn,
                         hosted->name);
    g_autoptr(Game) game =
        store_load(host->store, hosted, position->id, what.turn == NO_TURN ? AS_LEFT : AS_RUN);

    if (!game)
        return NULL;
    if (what.reader != GAME_MASTER && (what.with_memory || game->races[what.reader].shows_memory) &&
        !memories_read(host->store, hosted, game, what.reader))
        return NULL;
    return snapshot_take(g_steal_pointer(&game), what.reader);
}
