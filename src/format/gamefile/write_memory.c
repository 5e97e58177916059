/* The races' memories as JSON, without what is fresh. */
#include "format.h"

static json_t *planet_json(const Game *game, const Sighting *sighting)
{
    json_t *json = fields_json(game, remembered_planet_fields, sighting);

    if (sighting->planet.owner == NO_RACE)
        json_drop(json,
                  KEYS("population", "industry", "colonists", "production", "free_production"));
    return json;
}

static json_t *with_type(const Game *game, const Field *fields, const void *record)
{
    json_t *json = fields_json(game, fields, record);

    json_drop(json_object_get(json, "type"), KEYS("serial"));
    return json;
}

/* NULL if the planet's own entry says it all: that report showed no foreign ships there. */
static json_t *orbit_json(const Game *game, const Sighting *sighting, int reader)
{
    g_autoptr(json_t) groups = json_array();

    FOR_EACH_IN (const RememberedGroup, group, sighting->groups) {
        if (group->race == reader)
            continue;

        json_t *json = with_type(game, remembered_group_fields, group);

        if (group->cargo == EMP)
            json_drop(json, KEYS("cargo", "load"));
        json_array_append_new(groups, json);
    }
    if (json_array_size(groups) == 0 && sighting->ships_turn == sighting->planet_turn &&
        sighting->ships_source == sighting->planet_source)
        return NULL;

    json_t *orbit = fields_json(game, remembered_orbit_fields, sighting);

    json_put(orbit, "groups", g_steal_pointer(&groups));
    return orbit;
}

static void put_places(json_t *json, const Game *game, int race)
{
    json_t *planets = json_array(), *orbits = json_array();

    FOR_EACH_IN (const RememberedPlace, place, game->races[race].memory->places) {
        json_t *orbit = place->fresh ? NULL : orbit_json(game, place->sighting, race);

        if (!place->fresh && place->sighting->planet_turn != NEVER)
            json_array_append_new(planets, planet_json(game, place->sighting));
        if (orbit)
            json_array_append_new(orbits, orbit);
    }
    json_put_unless_empty(json, "planets", planets);
    json_put_unless_empty(json, "orbits", orbits);
}

static json_t *as_shown_json(const Memory *memory)
{
    json_t *planets = json_array();

    FOR_EACH_IN (const RememberedPlace, place, memory->places)
        if (place->fresh)
            json_array_append_new(planets, json_integer(place->planet));
    return planets;
}

static json_t *memory_json(const Game *game, int race)
{
    const Memory *memory = game->races[race].memory;
    json_t *json = json_pack("{ss}", "race", game->races[race].name);
    json_t *types = json_array(), *clashes = json_array();

    if (memory->complete_turn == game->turn) {
        json_put(json, "complete", json_true());
        json_put_unless_empty(json, "as_shown", as_shown_json(memory));
    }
    put_places(json, game, race);
    FOR_EACH_IN (const RememberedType, type, memory->types)
        if (!type->fresh)
            json_array_append_new(types, with_type(game, remembered_type_fields, type));
    FOR_EACH_IN (const Clash, clash, memory->clashes)
        if (!clash->fresh)
            json_array_append_new(clashes, fields_json(game, clash_fields, clash));
    json_put_unless_empty(json, "types", types);
    json_put_unless_empty(json, "clashes", clashes);
    return json;
}

void memories_to_json(const Game *game, json_t *top)
{
    json_t *list = json_array();

    for (int race = 0; race < game->race_count; race++) {
        g_autoptr(json_t) json = game->races[race].memory ? memory_json(game, race) : NULL;

        if (json_object_size(json) > 1)
            json_array_append(list, json);
    }
    json_put_unless_empty(top, "memory", list);
}
