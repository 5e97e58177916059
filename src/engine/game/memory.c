/* Making and freeing a race's memory. */
#include "galaxy/engine/memory.h"

Sighting *sighting_new(const Game *game, int planet)
{
    const Planet *real = game_planet(game, planet);
    Sighting sighting = {.planet = {.number = planet, .x = real->x, .y = real->y, .owner = NO_RACE},
                         .planet_turn = NEVER,
                         .ships_turn = NEVER,
                         .planet_source = NO_RACE,
                         .ships_source = NO_RACE,
                         .groups = g_array_new(FALSE, FALSE, sizeof(RememberedGroup))};

    return g_atomic_rc_box_dup(sizeof sighting, &sighting);
}

Sighting *sighting_told(const Sighting *sighting, int source)
{
    Sighting told = *sighting;

    told.planet_source = told.ships_source = source;
    g_array_ref(told.groups);
    return g_atomic_rc_box_dup(sizeof told, &told);
}

Sighting *sighting_ref(Sighting *sighting)
{
    return g_atomic_rc_box_acquire(sighting);
}

static void clear_sighting(void *sighting)
{
    g_array_unref(((Sighting *)sighting)->groups);
}

void sighting_unref(Sighting *sighting)
{
    g_atomic_rc_box_release_full(sighting, clear_sighting);
}

Memory *memory_new(void)
{
    Memory memory = {g_array_new(FALSE, FALSE, sizeof(RememberedPlace)),
                     g_array_new(FALSE, FALSE, sizeof(RememberedType)),
                     g_array_new(FALSE, FALSE, sizeof(Clash)), NEVER};

    return g_atomic_rc_box_dup(sizeof memory, &memory);
}

Memory *memory_ref(Memory *memory)
{
    return memory ? g_atomic_rc_box_acquire(memory) : NULL;
}

static void clear_memory(void *data)
{
    Memory *memory = data;

    FOR_EACH_IN (RememberedPlace, place, memory->places)
        sighting_unref(place->sighting);
    g_array_unref(memory->places);
    g_array_unref(memory->types);
    g_array_unref(memory->clashes);
}

void memory_unref(Memory *memory)
{
    if (memory)
        g_atomic_rc_box_release_full(memory, clear_memory);
}

Memory *memory_completed(const Memory *memory, int turn)
{
    Memory *copy = memory_new();

    FOR_EACH_IN (const RememberedPlace, place, memory->places)
        memory_add_place(copy, sighting_ref(place->sighting), FALSE);
    g_array_append_vals(copy->types, memory->types->data, memory->types->len);
    FOR_EACH_IN (RememberedType, type, copy->types)
        type->fresh = FALSE;
    g_array_append_vals(copy->clashes, memory->clashes->data, memory->clashes->len);
    FOR_EACH_IN (Clash, clash, copy->clashes)
        clash->fresh = FALSE;
    copy->complete_turn = turn;
    return copy;
}

void memory_add_place(Memory *memory, Sighting *sighting, gboolean fresh)
{
    RememberedPlace place = {sighting->planet.number, fresh, sighting};

    g_array_append_val(memory->places, place);
}

int remembered_type_compare(const void *a, const void *b)
{
    const RememberedType *left = a, *right = b;

    return left->race != right->race ? left->race - right->race
                                     : strcmp(left->type.name, right->type.name);
}

void race_set_memory(Race *race, Memory *memory)
{
    memory_unref(race->memory);
    race->memory = memory;
}
