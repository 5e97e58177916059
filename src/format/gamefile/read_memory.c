/* The races' memories from JSON. */
#include "read.h"

#include <stdlib.h>

typedef struct {
    const Reading *reading;
    int reader;
    Memory *memory;
    Sighting **sightings; /* by planet */
    const Memory *shown;  /* what the position shows the reader; NULL unless it is needed */
} Recalling;

static int read_turn(const Recalling *recalling, const Node *node)
{
    return (int)node_whole(node, "turn", 0, 0, recalling->reading->game->turn);
}

static void check_foreign(const Recalling *recalling, const Node *node, int race)
{
    if (race == recalling->reader)
        node_fail(node, "\"race\" must be another than the one that remembers");
}

static void check_source(const Recalling *recalling, const Node *node, int source)
{
    if (source == recalling->reader)
        node_fail(node, "what a race has seen for itself has no \"source\"");
}

/* NULL after a refusal. */
static Sighting *sighting_at(const Recalling *recalling, const Node *node, const char *key)
{
    int planet = load_planet_number(recalling->reading, node, key);

    if (!node_ok(node))
        return NULL;
    if (!recalling->sightings[planet])
        recalling->sightings[planet] = sighting_new(recalling->reading->game, planet);
    return recalling->sightings[planet];
}

static void read_planet(const Recalling *recalling, const Node *node)
{
    fields_open(node, remembered_planet_fields, NULL);
    Sighting *sighting = sighting_at(recalling, node, "number");

    if (!sighting)
        return;

    SeenPlanet *planet = &sighting->planet;

    if (sighting->planet_turn != NEVER)
        node_fail(node, "planet %d is listed twice", planet->number);
    g_snprintf(planet->name, sizeof planet->name, "%d", planet->number);
    fields_read(recalling->reading, node, remembered_planet_fields, sighting);
    check_source(recalling, node, sighting->planet_source);
    sighting->planet_turn = read_turn(recalling, node);
    g_strlcpy(planet->product, "-", sizeof planet->product);
    load_product_label(node, "production", planet->product);
    if (planet->owner == NO_RACE && planet->population + planet->industry + planet->stock[COL] > 0)
        node_fail(node, "a planet without an \"owner\" has no people, industry or colonists");
}

static void read_design(const Node *node, ShipType *type, double tech[TECHS])
{
    Node design = node_member(node, "type");

    load_type(&design, 0, type);
    type->serial = 0;
    load_ship_tech(node, type, tech);
}

static void read_group(const Recalling *recalling, const Node *node, GArray *groups)
{
    const Rules *rules = recalling->reading->game->rules;
    RememberedGroup group = {.cargo = EMP};

    fields_open(node, remembered_group_fields, NULL);
    fields_read(recalling->reading, node, remembered_group_fields, &group);
    check_foreign(recalling, node, group.race);
    read_design(node, &group.type, group.tech);
    check_cargo(node, &group.cargo, group.load);
    if (group.rank && !rules->has[HOUSE_VETERANS])
        refuse_house_key(rules, HOUSE_VETERANS, node, "rank");
    g_array_append_val(groups, group);
}

static void read_orbit(const Recalling *recalling, const Node *node)
{
    fields_open(node, remembered_orbit_fields, NULL);
    Sighting *sighting = sighting_at(recalling, node, "planet");

    if (!sighting)
        return;
    if (sighting->ships_turn != NEVER)
        node_fail(node, "planet %d is listed twice", sighting->planet.number);
    fields_read(recalling->reading, node, remembered_orbit_fields, sighting);
    check_source(recalling, node, sighting->ships_source);
    sighting->ships_turn = read_turn(recalling, node);
    FOR_EACH_ITEM (item, node, "groups")
        read_group(recalling, &item, sighting->groups);
}

static void read_as_shown(const Recalling *recalling, const Node *item)
{
    const GArray *places = recalling->shown->places;
    int planet = (int)node_whole(item, NULL, 1, 1, recalling->reading->game->planet_count);
    const RememberedPlace *place =
        places->len ? bsearch(&planet, places->data, places->len, sizeof *place, compare_ints)
                    : NULL;

    if (!place || !place->fresh)
        node_fail(item, "the race does not see planet %d", planet);
    else if (recalling->sightings[planet])
        node_fail(item, "planet %d is listed twice", planet);
    else
        recalling->sightings[planet] = sighting_ref(place->sighting);
}

static void read_places(Recalling *recalling, const Node *node)
{
    int count = recalling->reading->game->planet_count;
    g_autofree Sighting **sightings = recalling->sightings = g_new0(Sighting *, count + 1);

    FOR_EACH_ITEM (item, node, "planets")
        read_planet(recalling, &item);
    FOR_EACH_ITEM (item, node, "orbits")
        read_orbit(recalling, &item);
    if (recalling->shown)
        FOR_EACH_ITEM (item, node, "as_shown")
            read_as_shown(recalling, &item);
    for (int planet = 1; planet <= count; planet++) {
        if (!sightings[planet])
            continue;
        if (sightings[planet]->ships_turn == NEVER) {
            sightings[planet]->ships_turn = sightings[planet]->planet_turn;
            sightings[planet]->ships_source = sightings[planet]->planet_source;
        }
        memory_add_place(recalling->memory, sightings[planet], FALSE);
    }
}

static void read_types(const Recalling *recalling, const Node *node)
{
    GArray *types = recalling->memory->types;

    FOR_EACH_ITEM (item, node, "types") {
        RememberedType type = {.source = NO_RACE};

        fields_open(&item, remembered_type_fields, NULL);
        fields_read(recalling->reading, &item, remembered_type_fields, &type);
        check_foreign(recalling, &item, type.race);
        check_source(recalling, &item, type.source);
        read_design(&item, &type.type, type.tech);
        type.turn = read_turn(recalling, &item);
        g_array_append_val(types, type);
    }
    g_array_sort(types, remembered_type_compare);
    for (guint i = 1; i < types->len; i++) {
        const RememberedType *type = &g_array_index(types, RememberedType, i);

        if (remembered_type_compare(type - 1, type) == 0)
            node_fail(node, "\"types\" lists %s of %s twice", type->type.name,
                      recalling->reading->game->races[type->race].name);
    }
}

static void read_clashes(const Recalling *recalling, const Node *node)
{
    int turns[RACES_MAX] = {0}; /* + 1 */

    FOR_EACH_ITEM (item, node, "clashes") {
        fields_open(&item, clash_fields, NULL);
        int race = load_race_name(recalling->reading, &item, "race", 0);

        check_foreign(recalling, &item, race);
        if (turns[race])
            node_fail(&item, "\"race\" is listed twice");
        turns[race] = read_turn(recalling, &item) + 1;
    }
    for (int race = 0; race < RACES_MAX; race++)
        if (turns[race])
            g_array_append_vals(recalling->memory->clashes, &(Clash){race, turns[race] - 1, FALSE},
                                1);
}

/* The game with memories of nothing but its position, if the file refers to those; else NULL. */
static Game *as_shown(const Reading *reading, const Node *top)
{
    FOR_EACH_ITEM (item, top, "memory")
        if (json_object_get(item.json, "as_shown"))
            return game_remembering_only_itself(reading->game);
    return NULL;
}

void load_memories(const Reading *reading, const Node *top)
{
    g_autoptr(Game) shown = as_shown(reading, top);

    FOR_EACH_ITEM (item, top, "memory") {
        node_open(&item,
                  KEYS("race", "complete", "as_shown", "planets", "orbits", "types", "clashes"), 1);
        Recalling recalling = {reading, load_race_name(reading, &item, "race", 0), memory_new(),
                               NULL, NULL};
        Race *race = &reading->game->races[recalling.reader];

        recalling.shown = shown ? shown->races[recalling.reader].memory : NULL;
        if (race->memory)
            node_fail(&item, "\"race\" is listed twice");
        race_set_memory(race, recalling.memory);
        if (node_flag(&item, "complete", FALSE))
            recalling.memory->complete_turn = reading->game->turn;
        read_places(&recalling, &item);
        read_types(&recalling, &item);
        read_clashes(&recalling, &item);
    }
}
