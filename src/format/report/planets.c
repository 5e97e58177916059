/* The sections that list planets. */
#include "section.h"

void table_place(Table *table, int number, Point place)
{
    table_count(table, "#", "number", number);
    table_number(table, "X", "x", place.x);
    table_number(table, "Y", "y", place.y);
}

void table_stocks(Table *table, const double stock[STOCKS])
{
    table_number(table, "$", "capital", stock[CAP]);
    table_number(table, "M", "materials", stock[MAT]);
    table_number(table, "C", "colonists", stock[COL]);
}

void planet_rows(Table *table, const View *view G_GNUC_UNUSED, const KnownRace *race)
{
    FOR_EACH (const SeenPlanet, planet, race->planets) {
        table_row(table);
        table_word(table, NULL, "owner", race->name);
        table_place(table, planet->number, (Point){planet->x, planet->y});
        table_word(table, "N", "name", planet->name);
        table_number(table, "S", "size", planet->size);
        table_number(table, "P", "population", planet->population);
        table_number(table, "I", "industry", planet->industry);
        table_number(table, "R", "resources", planet->resources);
        table_word(table, "P", "production", planet->product);
        table_stocks(table, planet->stock);
        table_number(table, "L", "free_production", planet->production);
    }
}

void building_rows(Table *table, const View *view, const KnownRace *race)
{
    FOR_EACH_IN (const Planet, planet, race->whole_planets) {
        if (planet->product.kind != PRODUCT_SHIP)
            continue;

        const ShipType *type = race_type(race->whole, planet->product.index);

        table_race_row(table, race);
        table_count(table, "#", "planet", planet->number);
        table_word(table, "N", "name", planet->name);
        table_word(table, "S", "type", type->name);
        table_number(table, "C", "cost", type_cost(view->rules, type));
        table_number(table, "P", "progress", planet->progress);
        table_number(table, "L", "free_production", view_planet(view, planet->number)->production);
    }
}

void route_rows(Table *table, const View *view, const KnownRace *race)
{
    FOR_EACH_IN (const Planet, planet, race->whole_planets) {
        const int *to = planet->route;

        if (!to[CAP] && !to[MAT] && !to[COL] && !to[EMP])
            continue;
        table_race_row(table, race);
        table_planet(table, "N", "planet", view, planet->number);
        table_cell(table, (Column){"$", "CAP", LEFT, "routes"}, cell_planet(view, to[CAP]));
        table_cell(table, (Column){"M", "MAT", LEFT, "routes"}, cell_planet(view, to[MAT]));
        table_cell(table, (Column){"C", "COL", LEFT, "routes"}, cell_planet(view, to[COL]));
        table_cell(table, (Column){"E", "EMP", LEFT, "routes"}, cell_planet(view, to[EMP]));
    }
}

void uninhabited_rows(Table *table, const View *view, const KnownRace *race G_GNUC_UNUSED)
{
    FOR_EACH_IN (const SeenPlanet, planet, view->planets) {
        if (planet->owner != NO_RACE)
            continue;
        table_row(table);
        table_place(table, planet->number, (Point){planet->x, planet->y});
        table_word(table, "N", "name", planet->name);
        table_number(table, "S", "size", planet->size);
        table_number(table, "R", "resources", planet->resources);
        table_number(table, "$", "capital", planet->stock[CAP]);
        table_number(table, "M", "materials", planet->stock[MAT]);
    }
}

void unseen_rows(Table *table, const View *view, const KnownRace *race G_GNUC_UNUSED)
{
    for (int number = 1; number <= view->planet_count; number++) {
        if (!view_planet(view, number)) {
            table_row(table);
            table_place(table, number, view_position(view, number));
        }
    }
}
