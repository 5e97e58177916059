/* Transports load at the start of each route and enter hyperspace. */
#include "phases.h"

/* The group at this place if the planet's routes may use it and it carries `cargo`; else NULL. */
static Group *transport_at(const Game *game, const Planet *planet, Orbit orbit, int place,
                           Cargo cargo)
{
    Group *group = orbit_group(game, orbit, place);
    const ShipType *type = orbit_type(game, orbit, place);
    gboolean usable = orbit.at[place].race == planet->owner && group->state == IN_ORBIT &&
                      group->fleet == NO_FLEET && type->part[DRIVE] > 0 && type->part[CARGO] > 0;

    return usable && group->cargo == cargo ? group : NULL;
}

static void depart(const Game *game, const Planet *planet, Group *group)
{
    const ShipType *type = race_type(&game->races[planet->owner], group->type);

    group->state = IN_SPACE;
    group->from = planet->number;
    group->planet = planet->route[group->cargo];
    group->distance = planets_distance(game, group->from, group->planet);
    group->speed = group_speed(game->rules, type, group);
}

/* Sends as many ships of an empty group as the stock needs. */
static void load(Game *game, Planet *planet, Group *group, Cargo cargo)
{
    Race *race = &game->races[planet->owner];
    double capacity = group_capacity(game->rules, race_type(race, group->type), group);
    double stock = planet->stock[cargo];
    double needed = capacity > 0 ? count_up(stock / capacity) : 0;
    double ships = fmin(needed, (double)group->ships);

    if (ships < 1)
        return;
    group = race_split_group(race, group, (gint64)ships);
    group->cargo = cargo;
    group->load = fmin(capacity, stock / ships);
    planet->stock[cargo] = ships < needed ? stock - ships * capacity : 0;
    depart(game, planet, group);
}

static void serve_route(Game *game, Planet *planet, Orbit orbit, Cargo cargo)
{
    for (int place = 0; place < orbit.count; place++) {
        Group *ready = transport_at(game, planet, orbit, place, cargo);

        if (ready)
            depart(game, planet, ready);
    }
    for (int place = 0; cargo != EMP && place < orbit.count; place++) {
        Group *empty = transport_at(game, planet, orbit, place, EMP);

        if (empty)
            load(game, planet, empty, cargo);
    }
}

void phase_route_loading(Game *game)
{
    g_autoptr(Orbits) orbits = orbits_new(game);

    FOR_EACH_PLANET (Planet, planet, game)
        for (Cargo cargo = 0; cargo < CARGOES; cargo++)
            if (planet->route[cargo] != NO_PLANET)
                serve_route(game, planet, orbits_at(orbits, planet->number), cargo);
}
