#include "memories.h"

#include "aside.h"

/* Takes in the reports of one position. The game itself may be of any turn. */
static void take_in(Store *store, const HostedGame *hosted, gint64 position, Game *game, int reader)
{
    g_autoptr(Game) run = store_load(store, hosted, position, AS_RUN);

    if (!run)
        return;
    for (int race = 0; race < game->race_count; race++)
        race_set_memory(&run->races[race], g_steal_pointer(&game->races[race].memory));
    game_remember(run, reader);
    for (int race = 0; race < game->race_count; race++)
        race_set_memory(&game->races[race], g_steal_pointer(&run->races[race].memory));
}

/* Loads the latest sound memories that are no later than the game, and returns their turn. */
static int load_nearest(Store *store, const HostedGame *hosted, const Position *first, Game *game,
                        int reader)
{
    g_autoptr(GArray) keeping = store_positions_with_memories(store, hosted, game->turn);

    FOR_EACH_IN (const Position, position, keeping)
        if (store_load_memories(store, position->id, game, reader))
            return position->turn;
    store_load_first_memories(store, first->id, game, reader);
    return first->turn;
}

gboolean memories_read(Store *store, const HostedGame *hosted, Game *game, int reader)
{
    g_autoptr(GArray) positions = store_positions(store, hosted);
    int from = positions->len
                   ? load_nearest(store, hosted, (Position *)positions->data, game, reader)
                   : game->turn;

    FOR_EACH_IN (const Position, position, positions)
        if (position->turn >= from && position->turn <= game->turn)
            take_in(store, hosted, position->id, game, reader);
    return !store_failed(store);
}

/* Apart, it sees only what has been committed, and makes none if the position is not among that. */
static Memories *rebuild(Aside *aside, const HostedGame *hosted)
{
    Store *store = aside->host->store;
    g_autoptr(Game) game = NULL;
    Position position;

    aside_enter(aside, READING);
    if (store_find_position(store, hosted, hosted->turn, &position) &&
        position.id == hosted->position)
        game = store_load(store, hosted, position.id, AS_RUN);
    gboolean made = game && memories_read(store, hosted, game, EVERY_RACE);

    aside_leave(aside);
    return made ? memories_of(game) : g_ptr_array_new();
}

/* Outside a pass the transaction may be one that only reads, so nothing is stored then. */
static void restock(Host *host, const HostedGame *hosted)
{
    g_autofree char *job = g_strdup_printf("memory %lld", (long long)hosted->position);
    g_autoptr(Aside) aside = aside_find_reading(host, job);

    if (aside->result)
        store_keep_memories(host->store, hosted, aside->result);
    else if (aside->apart && aside_begin(aside))
        aside_end(aside, rebuild(aside, hosted), (GDestroyNotify)g_ptr_array_unref);
}

static gboolean is_first_turn(Store *store, const HostedGame *hosted)
{
    Position before;

    return !store_find_position(store, hosted, hosted->turn - 1, &before);
}

gboolean memories_load(Host *host, const HostedGame *hosted, Game *game, int reader)
{
    Store *store = host->store;

    if (store_load_memories(store, hosted->position, game, reader)) {
        take_in(store, hosted, hosted->position, game, reader);
        return !store_failed(store);
    }
    if (!is_first_turn(store, hosted))
        restock(host, hosted);
    return memories_read(store, hosted, game, reader);
}

Game *memories_load_game(Host *host, const HostedGame *hosted, int reader)
{
    g_autoptr(Game) game = store_load(host->store, hosted, hosted->position, AS_LEFT);

    return game && memories_load(host, hosted, game, reader) ? g_steal_pointer(&game) : NULL;
}
