/* The sections that list groups and fleets. */
#include "section.h"

static const Column incoming_columns[] = {
    {"O", "from", LEFT, NULL},   {"D", "planet", LEFT, NULL}, {"R", "distance", RIGHT, NULL},
    {"S", "speed", RIGHT, NULL}, {"M", "mass", RIGHT, NULL},  {0},
};

static void incoming_rows(Table *table, const View *view, const KnownRace *race G_GNUC_UNUSED)
{
    for (guint i = 0; i < view->incoming->len; i++) {
        const IncomingGroup *group = &g_array_index(view->incoming, IncomingGroup, i);

        table_row(table, cell_planet(view, group->from), cell_planet(view, group->planet),
                  cell_number(group->distance), cell_number(group->speed),
                  cell_number(group->mass));
    }
}

const Contents incoming_contents = {.columns = incoming_columns, .rows = incoming_rows};

static double shown_speed(const View *view, const Race *race, const Group *group)
{
    return group->state == IN_SPACE ? group->speed
                                    : group_speed(view->rules, race_type(race, group->type), group);
}

static const Column fleet_columns[] = {
    {.key = "race"},
    {"#", "number", RIGHT, NULL},
    {"N", "name", LEFT, NULL},
    {"G", "groups", RIGHT, NULL},
    COURSE_COLUMNS,
    {"P", "speed", RIGHT, NULL},
    {"", "state", LEFT, NULL},
    {0},
};

typedef struct {
    int groups;
    double speed;
    const Group *typical; /* one that is upgrading holds up all the others */
} Fleet;

static void fleet_rows(Table *table, const View *view, const KnownRace *race)
{
    const Race *whole = race->whole;
    g_autofree Fleet *fleets = g_new0(Fleet, whole->fleets->len + 1);

    for (guint i = 0; i < whole->groups->len; i++) {
        const Group *group = race_group(whole, i);

        if (group->fleet == NO_FLEET || group->ships == 0)
            continue;

        Fleet *fleet = &fleets[group->fleet];
        double speed = shown_speed(view, whole, group);

        fleet->speed = fleet->groups++ ? MIN(fleet->speed, speed) : speed;
        if (!fleet->typical || group->state == UPGRADE)
            fleet->typical = group;
    }
    for (guint i = 0; i < whole->fleets->len; i++)
        if (fleets[i].typical)
            table_row(table, cell_word(race->name), cell_count(i + 1),
                      cell_word(g_array_index(whole->fleets, Name, i)),
                      cell_count(fleets[i].groups), COURSE_CELLS(view, fleets[i].typical),
                      cell_number(fleets[i].speed),
                      cell_word(state_names[fleets[i].typical->state]));
}

const Contents fleet_contents = {.columns = fleet_columns, .rows = fleet_rows};

static const Column own_group_columns[] = {
    {.key = "race"},
    {"G", "number", RIGHT, NULL},
    SHIP_COLUMNS,
    COURSE_COLUMNS,
    {"P", "speed", RIGHT, NULL},
    {"M", "mass", RIGHT, NULL},
    {"L", "fleet", LEFT, NULL},
    {"", "state", LEFT, NULL},
    {0},
};

static void own_group_rows(Table *table, const View *view, const KnownRace *race)
{
    const Race *whole = race->whole;

    for (guint i = 0; i < whole->groups->len; i++) {
        const Group *group = race_group(whole, i);

        if (group->ships == 0)
            continue;

        const ShipType *type = race_type(whole, group->type);
        Cell fleet = group->fleet == NO_FLEET
                         ? cell_none()
                         : cell_word(g_array_index(whole->fleets, Name, group->fleet));

        table_row(table, cell_word(race->name), cell_count(group->number), SHIP_CELLS(type, group),
                  COURSE_CELLS(view, group), cell_number(shown_speed(view, whole, group)),
                  cell_number(group_full_mass(type, group)), fleet,
                  cell_word(state_names[group->state]));
    }
}

const Contents own_group_contents = {.columns = own_group_columns, .rows = own_group_rows};

static const Column foreign_group_columns[] = {
    {.key = "race"},
    SHIP_COLUMNS,
    {"D", "planet", LEFT, NULL},
    {"P", "speed", RIGHT, NULL},
    {"M", "mass", RIGHT, NULL},
    {0},
};

static void foreign_group_rows(Table *table, const View *view, const KnownRace *race)
{
    for (guint i = 0; i < race->groups->len; i++) {
        const SeenGroup *group = &g_array_index(race->groups, SeenGroup, i);
        const ShipType *type = &g_array_index(race->types, ShipType, group->type);

        table_row(table, cell_word(race->name), SHIP_CELLS(type, group),
                  cell_planet(view, group->planet), cell_number(group->speed),
                  cell_number(group->mass));
    }
}

const Contents foreign_group_contents = {.columns = foreign_group_columns,
                                         .rows = foreign_group_rows};

static const Column unidentified_columns[] = {
    {"X", "x", RIGHT, NULL}, {"Y", "y", RIGHT, NULL}, {0}};

static void unidentified_rows(Table *table, const View *view, const KnownRace *race G_GNUC_UNUSED)
{
    for (guint i = 0; i < view->unidentified->len; i++) {
        Point position = g_array_index(view->unidentified, Point, i);

        table_row(table, cell_number(position.x), cell_number(position.y));
    }
}

const Contents unidentified_contents = {.columns = unidentified_columns, .rows = unidentified_rows};
