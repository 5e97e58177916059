/* The layout of a stored memory: a turn, and three lists with a flag before each item and at each
 * end. */
#include "galaxy/format/memory.h"

#include "../fields/memory_tables.h"

/* Unlike that of any piece. */
static guint32 identity(int race)
{
    return (guint32)'M' << 24 | (guint32)race;
}

static void code_planet(Coder *coder, const Game *game, Sighting *sighting)
{
    code_int(coder, &sighting->planet_turn, NEVER, G_MAXINT);
    code_int(coder, &sighting->ships_turn, NEVER, G_MAXINT);
    if (sighting->planet_turn != NEVER)
        fields_code(coder, game, remembered_planet_fields, sighting);
    fields_code(coder, game, remembered_orbit_fields, sighting);
}

static gboolean code_more(Coder *coder, gboolean more)
{
    code_flag(coder, &more);
    return more;
}

/* ---- Writing. A coder that writes changes nothing that it is given. ---- */

static void write_place(Coder *coder, const Game *game, RememberedPlace *place, int reader)
{
    code_int(coder, &place->planet, 1, game->planet_count);
    code_planet(coder, game, place->sighting);
    FOR_EACH_IN (RememberedGroup, group, place->sighting->groups)
        if (group->race != reader && code_more(coder, TRUE))
            fields_code(coder, game, remembered_group_fields, group);
    code_more(coder, FALSE);
}

GBytes *memory_encode_place(const Game *game, int race, RememberedPlace *place)
{
    Coder coder = coder_writer(PIECE_VERSION);

    write_place(&coder, game, place, race);
    return coder_finish_writing(&coder, identity(race));
}

static GBytes *encode(const Game *game, int race, int version)
{
    Memory *held = game->races[race].memory;
    g_autoptr(Memory) memory = held ? memory_ref(held) : memory_new();
    Coder coder = coder_writer(version);

    code_int(&coder, &memory->complete_turn, NEVER, G_MAXINT);
    FOR_EACH_IN (RememberedPlace, place, memory->places)
        if (!place->fresh && code_more(&coder, TRUE))
            write_place(&coder, game, place, race);
    code_more(&coder, FALSE);
    FOR_EACH_IN (RememberedType, type, memory->types)
        if (!type->fresh && code_more(&coder, TRUE))
            fields_code(&coder, game, remembered_type_fields, type);
    code_more(&coder, FALSE);
    FOR_EACH_IN (Clash, clash, memory->clashes)
        if (!clash->fresh && code_more(&coder, TRUE))
            fields_code(&coder, game, clash_fields, clash);
    code_more(&coder, FALSE);
    return coder_finish_writing(&coder, identity(race));
}

GBytes *memory_encode(const Game *game, int race)
{
    return encode(game, race, PIECE_VERSION);
}

gboolean memory_is_stored_as(const Game *game, int race, GBytes *bytes)
{
    Coder stored = coder_reader(bytes, identity(race));
    g_autoptr(GBytes) own = stored.damaged ? NULL : encode(game, race, stored.version);

    return own && g_bytes_equal(own, bytes);
}

/* ---- Reading. After damage every flag is FALSE. ---- */

/* Each item begins as `blank`. */
static void read_list(Coder *coder, const Game *game, const Field *fields, const void *blank,
                      GArray *list)
{
    gsize size = g_array_get_element_size(list);

    while (code_more(coder, FALSE)) {
        g_array_append_vals(list, blank, 1);
        fields_code(coder, game, fields, list->data + (list->len - 1) * size);
    }
}

Memory *memory_decode(const Game *game, int race, GBytes *bytes)
{
    Coder coder = coder_reader(bytes, identity(race));
    g_autoptr(Memory) memory = memory_new();

    if (coder.damaged)
        return NULL;
    code_int(&coder, &memory->complete_turn, NEVER, G_MAXINT);
    for (int planet = NO_PLANET; code_more(&coder, FALSE);) {
        code_int(&coder, &planet, 1, game->planet_count);
        Sighting *sighting = sighting_new(game, planet);

        code_planet(&coder, game, sighting);
        read_list(&coder, game, remembered_group_fields, &(RememberedGroup){0}, sighting->groups);
        memory_add_place(memory, sighting, FALSE);
    }
    read_list(&coder, game, remembered_type_fields, &(RememberedType){.source = NO_RACE},
              memory->types);
    read_list(&coder, game, clash_fields, &(Clash){0}, memory->clashes);
    return coder.damaged || coder.at != coder.end ? NULL : g_steal_pointer(&memory);
}
