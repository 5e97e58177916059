/* The sections that list what the reader remembers, and does not see now. */
#include "galaxy/engine/memory.h"

#include "section.h"

gboolean memory_is_wanted(const View *view)
{
    return view->own && view->own->whole->shows_memory;
}

/* A number that only an inhabited planet has. */
static void table_of_people(Table *table, const char *letter, const char *key,
                            const SeenPlanet *planet, double number)
{
    table_cell(table, (Column){letter, key, RIGHT, NULL},
               planet->owner == NO_RACE ? cell_none() : cell_number(number));
}

/* The last cells of every row. */
static void table_report(Table *table, const View *view, int turn, int source)
{
    table_count(table, "Turn", "turn", turn);
    table_cell(table, (Column){"Source", "source", LEFT_IF_USED, NULL},
               cell_word(view_source_name(view, source)));
}

static void planet_row(Table *table, const View *view, const Sighting *sighting)
{
    const SeenPlanet *planet = &sighting->planet;
    double distance = view_distance_from_home(view, planet->number);
    gboolean owned = planet->owner != NO_RACE;

    table_row(table);
    table_place(table, planet->number, view_position(view, planet->number));
    table_word(table, "N", "name", planet->name);
    table_word(table, "O", "owner", owned ? view->races[planet->owner].name : NULL);
    table_number(table, "S", "size", planet->size);
    table_of_people(table, "P", "population", planet, planet->population);
    table_of_people(table, "I", "industry", planet, planet->industry);
    table_number(table, "R", "resources", planet->resources);
    table_word(table, "P", "production", owned ? planet->product : NULL);
    table_number(table, "$", "capital", planet->stock[CAP]);
    table_number(table, "M", "materials", planet->stock[MAT]);
    table_of_people(table, "C", "colonists", planet, planet->stock[COL]);
    table_of_people(table, "L", "free_production", planet, planet->production);
    table_cell(table, (Column){"Dist", NULL, RIGHT, NULL},
               isinf(distance) ? cell_none() : cell_number(distance));
    table_report(table, view, sighting->planet_turn, sighting->planet_source);
}

void remembered_planet_rows(Table *table, const View *view, const KnownRace *race G_GNUC_UNUSED)
{
    const Memory *memory = view_memory(view);

    FOR_EACH_IN (const RememberedPlace, place, memory->places)
        if (!view_planet(view, place->planet) && place->sighting->planet_turn != NEVER)
            planet_row(table, view, place->sighting);
}

static void group_rows(Table *table, const View *view, const Sighting *sighting)
{
    FOR_EACH_RECALLED (group, view, sighting) {
        Group ship = remembered_ship(group);

        table_row(table);
        table_word(table, "O", "race", view->races[group->race].name);
        table_ships(table, group->ships, &group->type, group->tech, group->cargo, group->load);
        table_planet(table, "D", "planet", view, sighting->planet.number);
        table_number(table, "P", "speed", group_speed(view->rules, &group->type, &ship));
        table_number(table, "M", "mass", group_full_mass(&group->type, &ship));
        table_cell(table, (Column){"R", "rank", LEFT_IF_USED, NULL},
                   group->rank ? cell_count(group->rank) : cell_none());
        table_report(table, view, sighting->ships_turn, sighting->ships_source);
    }
}

void remembered_group_rows(Table *table, const View *view, const KnownRace *race G_GNUC_UNUSED)
{
    const Memory *memory = view_memory(view);

    FOR_EACH_IN (const RememberedPlace, place, memory->places)
        if (!view_planet(view, place->planet))
            group_rows(table, view, place->sighting);
}

void remembered_type_rows(Table *table, const View *view, const KnownRace *race G_GNUC_UNUSED)
{
    const Memory *memory = view_memory(view);

    FOR_EACH_IN (const RememberedType, known, memory->types) {
        const KnownRace *owner = &view->races[known->race];

        if (name_find(owner->types, known->type.name) >= 0)
            continue;
        table_row(table);
        table_word(table, "O", "race", owner->name);
        table_design(table, &known->type);
        table_levels(table, "tech", known->tech);
        table_report(table, view, known->turn, known->source);
    }
}
