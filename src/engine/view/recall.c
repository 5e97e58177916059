/* Looking things up in the reader's memory. */
#include "galaxy/engine/memory.h"

#include <stdlib.h>

const Memory *view_memory(const View *view)
{
    static GArray none;
    static const Memory empty = {&none, &none, &none, NEVER};

    return view->own && view->own->whole->memory ? view->own->whole->memory : &empty;
}

static const void *look_up(const void *key, const GArray *array, gsize size, GCompareFunc compare)
{
    return array->len ? bsearch(key, array->data, array->len, size, compare) : NULL;
}

gboolean view_was_hostile(const View *view, int race, int turn)
{
    const Clash *clash = look_up(&race, view_memory(view)->clashes, sizeof *clash, compare_ints);

    return !view->own->whole->peace[race] || (clash && clash->turn >= turn);
}

static gboolean is_guarded(const View *view, const Sighting *sighting)
{
    FOR_EACH_RECALLED (group, view, sighting)
        if (group->type.guns > 0 && view_was_hostile(view, group->race, sighting->ships_turn))
            return TRUE;
    return FALSE;
}

gboolean view_recall(const View *view, int planet, Recollection *recollection)
{
    const RememberedPlace *place =
        look_up(&planet, view_memory(view)->places, sizeof *place, compare_ints);

    if (!place || view_planet(view, planet))
        return FALSE;

    const Sighting *sighting = place->sighting;
    int owner = sighting->planet.owner;

    *recollection = (Recollection){
        .turn = MAX(sighting->planet_turn, sighting->ships_turn),
        .planet = sighting->planet_turn == NEVER ? NULL : &sighting->planet,
        .guarded = is_guarded(view, sighting),
        .holder =
            owner == NO_RACE || owner == view->reader || view->races[owner].dead ? NO_RACE : owner,
        .sighting = sighting};
    return TRUE;
}

const RememberedType *view_recall_type(const View *view, int race, const char *name)
{
    RememberedType key = {.race = race};

    name_copy(key.type.name, name);
    return look_up(&key, view_memory(view)->types, sizeof key, remembered_type_compare);
}

Group remembered_ship(const RememberedGroup *group)
{
    Group ship = {.ships = 1, .load = group->load, .cargo = group->cargo, .rank = group->rank};

    memcpy(ship.tech, group->tech, sizeof ship.tech);
    return ship;
}
