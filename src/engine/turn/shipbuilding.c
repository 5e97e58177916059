/* Planets that make ships finish as many as their effort and materials allow. */
#include "phases.h"

/* Takes its ships from `room`, and returns how many it left unbuilt for lack of that. */
static double build(Game *game, Planet *planet, gint64 *room)
{
    Race *race = &game->races[planet->owner];
    const ShipType *type = race_type(race, planet->product.index);
    double mass = type_mass(type), cost = type_cost(game->rules, type);
    double effort = planet_production(game, planet) + planet->progress;
    double stock = planet->stock[MAT], resources = planet->resources;

    /* The effort limits the ships by itself, and again with the mining of what the stock lacks. */
    double with_mining = (effort * resources + stock) / (cost * resources + mass);
    double possible = count_down(fmin(effort / cost, with_mining));
    double ships = fmin(possible, (double)*room);

    effort -= ships * cost;
    if (resources > 0)
        effort -= fmax(0, ships * mass - stock) / resources;
    if (resources == 0 || ships < possible)
        effort = fmin(effort, cost);
    planet->progress = fmax(0, effort);
    planet->stock[MAT] = fmax(0, stock - ships * mass);
    if (ships > 0)
        plans_note_building(
            race, planet,
            race_build_group(race, planet->product.index, (gint64)ships, planet->number));
    *room -= (gint64)ships;
    return possible - ships;
}

static gint64 room_for_ships(const Game *game)
{
    gint64 room = SHIPS_MAX;

    FOR_EACH_RACE (const Race, race, game)
        FOR_EACH_IN (const Group, group, race->groups)
            room -= group->ships;
    return MAX(room, 0);
}

void phase_shipbuilding(Game *game)
{
    gint64 room = room_for_ships(game);
    double unbuilt = 0;

    FOR_EACH_PLANET (Planet, planet, game)
        if (planet->product.kind == PRODUCT_SHIP)
            unbuilt += build(game, planet, &room);
    if (unbuilt > 0)
        notices_add(game->notices, NOTICE_GALAXY_FULL);
}
