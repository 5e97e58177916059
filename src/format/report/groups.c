/* The sections that list groups and fleets. */
#include "section.h"

void table_ships(Table *table, gint64 ships, const ShipType *type, const double tech[TECHS],
                 Cargo cargo, double load)
{
    table_count(table, "#", "ships", ships);
    table_word(table, "T", "type", type->name);
    table_levels(table, "tech", tech);
    table_word(table, "T", "cargo", cargo == EMP ? NULL : cargo_names[cargo]);
    table_number(table, "Q", "load", load);
}

static void table_course(Table *table, const View *view, const Group *group)
{
    table_planet(table, "D", "planet", view, group->planet);
    table_planet(table, "F", "from", view, group->from);
    table_number(table, "R", "distance", distance_shown(view->revision, group));
}

void incoming_rows(Table *table, const View *view, const KnownRace *race G_GNUC_UNUSED)
{
    FOR_EACH_IN (const IncomingGroup, group, view->incoming) {
        table_row(table);
        table_planet(table, "O", "from", view, group->from);
        table_planet(table, "D", "planet", view, group->planet);
        table_number(table, "R", "distance", group->distance);
        table_number(table, "S", "speed", group->speed);
        table_number(table, "M", "mass", group->mass);
    }
}

static double shown_speed(const View *view, const Race *race, const Group *group)
{
    return group->state == IN_SPACE ? group->speed
                                    : group_speed(view->rules, race_type(race, group->type), group);
}

typedef struct {
    int groups;
    double speed;
    const Group *typical; /* one that is upgrading holds up all the others */
} Fleet;

void fleet_rows(Table *table, const View *view, const KnownRace *race)
{
    const Race *whole = race->whole;
    g_autofree Fleet *fleets = g_new0(Fleet, whole->fleets->len + 1);

    FOR_EACH_IN (const Group, group, whole->groups) {
        if (group->fleet == NO_FLEET || group->ships == 0)
            continue;

        Fleet *fleet = &fleets[group->fleet];
        double speed = shown_speed(view, whole, group);

        fleet->speed = fleet->groups++ ? MIN(fleet->speed, speed) : speed;
        if (!fleet->typical || group->state == UPGRADE)
            fleet->typical = group;
    }
    for (guint i = 0; i < whole->fleets->len; i++) {
        if (!fleets[i].typical)
            continue;
        table_race_row(table, race);
        table_count(table, "#", "number", i + 1);
        table_word(table, "N", "name", g_array_index(whole->fleets, Name, i));
        table_count(table, "G", "groups", fleets[i].groups);
        table_course(table, view, fleets[i].typical);
        table_number(table, "P", "speed", fleets[i].speed);
        table_word(table, "", "state", state_names[fleets[i].typical->state]);
    }
}

void own_group_rows(Table *table, const View *view, const KnownRace *race)
{
    const Race *whole = race->whole;

    FOR_EACH_IN (const Group, group, whole->groups) {
        if (group->ships == 0)
            continue;

        const ShipType *type = race_type(whole, group->type);

        table_race_row(table, race);
        table_count(table, "G", "number", group->number);
        table_ships(table, group->ships, type, group->tech, group->cargo, group->load);
        table_course(table, view, group);
        table_number(table, "P", "speed", shown_speed(view, whole, group));
        table_number(table, "M", "mass", group_full_mass(type, group));
        table_word(table, "L", "fleet",
                   group->fleet == NO_FLEET ? NULL
                                            : g_array_index(whole->fleets, Name, group->fleet));
        table_word(table, "", "state", state_names[group->state]);
    }
}

void foreign_group_rows(Table *table, const View *view, const KnownRace *race)
{
    FOR_EACH_IN (const SeenGroup, group, race->groups) {
        const ShipType *type = &g_array_index(race->types, ShipType, group->type);

        table_race_row(table, race);
        table_ships(table, group->ships, type, group->tech, group->cargo, group->load);
        table_planet(table, "D", "planet", view, group->planet);
        table_number(table, "P", "speed", group->speed);
        table_number(table, "M", "mass", group->mass);
    }
}

void unidentified_rows(Table *table, const View *view, const KnownRace *race G_GNUC_UNUSED)
{
    FOR_EACH_IN (const Point, position, view->unidentified) {
        table_row(table);
        table_number(table, "X", "x", position->x);
        table_number(table, "Y", "y", position->y);
    }
}
