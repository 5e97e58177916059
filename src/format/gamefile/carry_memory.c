/* Finding the memories that a game file must hold in full. */
#include "galaxy/format/memory.h"

/* Leaves the race with its memory made complete. */
static GBytes *complete(Game *game, int index)
{
    Race *race = &game->races[index];

    race_set_memory(race, memory_completed(race->memory, game->turn));
    return memory_encode(game, index);
}

/* The game with the memories that an import would make of the short ones. */
static Game *as_imported(const Game *game)
{
    Game *imported = game_copy(game);

    for (int race = 0; race < game->race_count; race++) {
        g_autoptr(GBytes) bytes = memory_encode(game, race);

        race_set_memory(&imported->races[race], memory_decode(game, race, bytes));
    }
    game_remember(imported, EVERY_RACE);
    return imported;
}

/* `made` is the memory that the position alone gives. */
static void mark_as_shown(Game *game, int race, const Memory *made)
{
    const GArray *places = game->races[race].memory->places;
    RememberedPlace *own = (RememberedPlace *)places->data, *end = own + places->len;

    FOR_EACH_IN (RememberedPlace, shown, made->places) {
        while (own < end && own->planet < shown->planet)
            own++;
        if (own == end || own->planet != shown->planet || !shown->fresh)
            continue;
        g_autoptr(GBytes) one = memory_encode_place(game, race, own);
        g_autoptr(GBytes) other = memory_encode_place(game, race, shown);

        own->fresh = g_bytes_equal(one, other);
    }
}

void memories_prepare_export(Game *game)
{
    g_autoptr(Game) imported = as_imported(game);
    g_autoptr(Game) shown = NULL;

    for (int race = 0; race < game->race_count; race++) {
        g_autoptr(Memory) held = memory_ref(game->races[race].memory);
        g_autoptr(GBytes) own = complete(game, race), made = complete(imported, race);

        if (g_bytes_equal(own, made) && held->complete_turn != game->turn) {
            race_set_memory(&game->races[race], g_steal_pointer(&held));
            continue;
        }
        if (!shown)
            shown = game_remembering_only_itself(game);
        mark_as_shown(game, race, shown->races[race].memory);
    }
}
