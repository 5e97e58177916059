/* The sections that list planets. */
#include "section.h"

static const Column planet_columns[] = {
    {.key = "owner"},
    PLACE_COLUMNS,
    {"N", "name", LEFT, NULL},
    {"S", "size", RIGHT, NULL},
    {"P", "population", RIGHT, NULL},
    {"I", "industry", RIGHT, NULL},
    {"R", "resources", RIGHT, NULL},
    {"P", "production", LEFT, NULL},
    STOCK_COLUMNS,
    {"L", "free_production", RIGHT, NULL},
    {0},
};

static void planet_rows(Table *table, const View *view G_GNUC_UNUSED, const KnownRace *race)
{
    for (guint i = 0; i < race->planets->len; i++) {
        const SeenPlanet *planet = race->planets->pdata[i];

        table_row(table, cell_word(race->name), PLACE_CELLS(planet->number, *planet),
                  cell_word(planet->name), cell_number(planet->size),
                  cell_number(planet->population), cell_number(planet->industry),
                  cell_number(planet->resources), cell_word(planet->product),
                  STOCK_CELLS(planet->stock), cell_number(planet->production));
    }
}

const Contents planet_contents = {.columns = planet_columns, .rows = planet_rows};

static const Column building_columns[] = {
    {.key = "race"},
    {"#", "planet", RIGHT, NULL},
    {"N", "name", LEFT, NULL},
    {"S", "type", LEFT, NULL},
    {"C", "cost", RIGHT, NULL},
    {"P", "progress", RIGHT, NULL},
    {"L", "free_production", RIGHT, NULL},
    {0},
};

static void building_rows(Table *table, const View *view, const KnownRace *race)
{
    for (guint i = 0; i < race->whole_planets->len; i++) {
        const Planet *planet = &g_array_index(race->whole_planets, Planet, i);

        if (planet->product.kind != PRODUCT_SHIP)
            continue;

        const ShipType *type = race_type(race->whole, planet->product.index);

        table_row(table, cell_word(race->name), cell_count(planet->number), cell_word(planet->name),
                  cell_word(type->name), cell_number(type_cost(view->rules, type)),
                  cell_number(planet->progress),
                  cell_number(view_planet(view, planet->number)->production));
    }
}

const Contents building_contents = {.columns = building_columns, .rows = building_rows};

static const Column route_columns[] = {
    {.key = "race"},
    {"N", "planet", LEFT, NULL},
    {"$", "CAP", LEFT, "routes"},
    {"M", "MAT", LEFT, "routes"},
    {"C", "COL", LEFT, "routes"},
    {"E", "EMP", LEFT, "routes"},
    {0},
};

static void route_rows(Table *table, const View *view, const KnownRace *race)
{
    for (guint i = 0; i < race->whole_planets->len; i++) {
        const Planet *planet = &g_array_index(race->whole_planets, Planet, i);
        const int *to = planet->route;

        if (to[CAP] || to[MAT] || to[COL] || to[EMP])
            table_row(table, cell_word(race->name), cell_planet(view, planet->number),
                      cell_planet(view, to[CAP]), cell_planet(view, to[MAT]),
                      cell_planet(view, to[COL]), cell_planet(view, to[EMP]));
    }
}

const Contents route_contents = {.columns = route_columns, .rows = route_rows};

static const Column uninhabited_columns[] = {
    PLACE_COLUMNS,
    {"N", "name", LEFT, NULL},
    {"S", "size", RIGHT, NULL},
    {"R", "resources", RIGHT, NULL},
    {"$", "capital", RIGHT, NULL},
    {"M", "materials", RIGHT, NULL},
    {0},
};

static void uninhabited_rows(Table *table, const View *view, const KnownRace *race G_GNUC_UNUSED)
{
    for (guint i = 0; i < view->planets->len; i++) {
        const SeenPlanet *planet = &g_array_index(view->planets, SeenPlanet, i);

        if (planet->owner == NO_RACE)
            table_row(table, PLACE_CELLS(planet->number, *planet), cell_word(planet->name),
                      cell_number(planet->size), cell_number(planet->resources),
                      cell_number(planet->stock[CAP]), cell_number(planet->stock[MAT]));
    }
}

const Contents uninhabited_contents = {.columns = uninhabited_columns, .rows = uninhabited_rows};

static const Column unseen_columns[] = {PLACE_COLUMNS, {0}};

static void unseen_rows(Table *table, const View *view, const KnownRace *race G_GNUC_UNUSED)
{
    for (int number = 1; number <= view->planet_count; number++)
        if (!view_planet(view, number))
            table_row(table, PLACE_CELLS(number, view_position(view, number)));
}

const Contents unseen_contents = {.columns = unseen_columns, .rows = unseen_rows};
