/* A race's groups and fleets from JSON. */
#include "read.h"

/* A load is a share of a total, and may pass a large hold by more than the usual slack. */
#define RELATIVE_SLACK 1e-12

/* Where in the file's list the group with a number is. */
typedef struct {
    int number, item;
} ListedGroup;

void load_ship_tech(const Node *node, const ShipType *type, double tech[TECHS])
{
    Node levels = node_member(node, "tech");

    if (levels.json)
        fields_open(&levels, tech_fields, NULL);
    for (Tech part = 0; part < TECHS; part++) {
        gboolean fitted = type->part[part] > 0;
        double level =
            node_real(&levels, tech_fields[part].key, 1, fitted ? LEVEL_MIN : 0, LEVEL_MAX);

        tech[part] = fitted ? round2(level) : 0;
    }
}

void check_cargo(const Node *node, Cargo *cargo, double load)
{
    if (load == 0)
        *cargo = EMP;
    else if (*cargo == EMP)
        node_fail(node, "\"load\" needs a \"cargo\" of COL, CAP or MAT");
}

static void check_flight(const Game *game, const Node *node, const ShipType *type, Group *group)
{
    double way = group->from ? planets_distance(game, group->from, group->planet) : 0;

    if (!node_has(node, "distance"))
        group->distance = way;
    if (!group->from)
        node_fail(node, "\"from\" is missing: the state %s needs it", state_names[group->state]);
    else if (group->from == group->planet)
        node_fail(node, "\"from\" is the planet that the group is bound for");
    else if (type->part[DRIVE] == 0)
        node_fail(node, "ships of type %s have no drive, and cannot leave orbit", type->name);
    else if (!at_most(group->distance, way))
        node_fail(node, "\"distance\" is more than the whole way, %.15g", way);
}

/* A speed that is not stated stays 0 for now, since it may depend on the fleet. */
static void read_place(const Reading *reading, const Node *node, const ShipType *type, Group *group)
{
    group->state = node_keyword(node, "state", state_names, group->from ? IN_SPACE : IN_ORBIT);
    if (!group_watches(group))
        check_flight(reading->game, node, type, group);
    else if (group->from || group->distance)
        node_fail(node, "\"%s\" does not go with the state %s", group->from ? "from" : "distance",
                  state_names[group->state]);
    if (group->state != IN_SPACE && group->speed > 0)
        node_fail(node, "\"speed\" does not go with the state %s", state_names[group->state]);
    if (group->state == IN_SPACE && group->speed == 0 && node_has(node, "speed"))
        node_fail(node, "\"speed\" must be above 0");
}

static int read_fleet(const Node *node, Race *race, NameTable *fleets)
{
    Name name = "";

    if (!node_name(node, "fleet", NAME_FLEET, name))
        return NO_FLEET;
    if (name_table_find(fleets, name) < 0) {
        name_table_add(fleets, node, "fleet", name);
        g_array_append_vals(race->fleets, name, 1);
    }
    return name_table_find(fleets, name);
}

static void read_group(Reading *reading, const Node *node, int owner, NameTable *fleets)
{
    Race *race = &reading->game->races[owner];
    Group group = {.cargo = EMP};
    g_autofree char *unknown = node_find(node, "type", reading->types->pdata[owner], &group.type);

    if (unknown)
        node_fail(node, "\"type\" names \"%s\", which is no type of this race", unknown);
    fields_read(reading, node, group_fields, &group);
    reading->ships += group.ships;
    if (reading->ships > SHIPS_MAX)
        node_fail(node, "\"ships\" takes the game past %d ships", SHIPS_MAX);
    if (!node_ok(node))
        return;

    const ShipType *type = race_type(race, group.type);

    load_ship_tech(node, type, group.tech);
    check_cargo(node, &group.cargo, group.load);

    double capacity = group_capacity(reading->game->rules, type, &group);

    if (group.load > 0 && (capacity == 0 || !at_most(group.load, capacity * (1 + RELATIVE_SLACK))))
        node_fail(node, "\"load\" is more than the %.15g that one ship holds", capacity);
    read_place(reading, node, type, &group);
    group.fleet = read_fleet(node, race, fleets);
    g_array_append_val(race->groups, group);
}

static int compare_entries(const void *one, const void *other)
{
    const ListedGroup *a = one, *b = other;

    return a->number != b->number ? a->number - b->number : a->item - b->item;
}

static GArray *sort_by_number(const Node *node)
{
    g_autofree const char **other_keys = keys_at(IN_GROUP);
    GArray *entries = g_array_new(FALSE, FALSE, sizeof(ListedGroup));

    FOR_EACH_ITEM (item, node, "groups") {
        fields_open(&item, group_fields, other_keys);

        ListedGroup entry = {(int)node_whole(&item, "number", 1, 1, COUNTER_MAX), item.index};

        g_array_append_val(entries, entry);
    }
    g_array_sort(entries, compare_entries);
    return entries;
}

/* Groups of a fleet may be upgraded one by one; in all else they keep together. */
static gboolean are_together(const Group *a, const Group *b)
{
    return a->planet == b->planet && a->from == b->from && about_equal(a->distance, b->distance) &&
           (a->state == b->state || (group_watches(a) && group_watches(b))) &&
           (!a->speed || !b->speed || about_equal(a->speed, b->speed));
}

/* A fleet's leader is the first of its groups that states a speed, or else its first. */
static void join_fleets(const Rules *rules, const Node *node, Race *race, const GArray *entries)
{
    g_autofree const Group **leaders = g_new0(const Group *, race->fleets->len + 1);
    g_autofree double *speeds = race_fleet_speeds(rules, race);

    for (guint i = 0; i < race->groups->len; i++) {
        const Group *group = race_group(race, i);

        if (group->fleet == NO_FLEET)
            continue;

        const Group *leader = leaders[group->fleet];

        if (leader && !are_together(leader, group)) {
            Node item = node_item(node, "groups", g_array_index(entries, ListedGroup, i).item);

            node_fail(&item, "differs in place, state or speed from group %d of fleet %s",
                      leader->number, g_array_index(race->fleets, Name, group->fleet));
        }
        if (!leader || (group->speed && !leader->speed)) {
            leaders[group->fleet] = group;
            speeds[group->fleet] = group->speed ? group->speed : speeds[group->fleet];
        }
    }
    FOR_EACH_IN (Group, group, race->groups)
        if (group->state == IN_SPACE && !group->speed)
            group->speed = group->fleet == NO_FLEET
                               ? group_speed(rules, race_type(race, group->type), group)
                               : speeds[group->fleet];
}

void load_groups(Reading *reading, const Node *node, int owner)
{
    Race *race = &reading->game->races[owner];
    g_autoptr(GArray) entries = sort_by_number(node);
    g_autoptr(NameTable) fleets = name_table_new();
    int highest = 0;

    if (race->dead && entries->len)
        node_fail(node, "\"groups\" must be empty: the race is dead");
    load_names(node, "fleets", NAME_FLEET, race->fleets, fleets);
    for (guint i = 0; i < entries->len && node_ok(node); i++) {
        ListedGroup entry = g_array_index(entries, ListedGroup, i);
        Node item = node_item(node, "groups", entry.item);

        if (entry.number == highest)
            node_fail(&item, "\"number\" is taken by another group");
        highest = entry.number;
        read_group(reading, &item, owner, fleets);
    }
    race->last_group = (int)node_whole(node, "last_group", highest, highest, COUNTER_MAX);
    if (!node_ok(node))
        return;
    join_fleets(reading->game->rules, node, race, entries);
    race_sweep(race);
}
