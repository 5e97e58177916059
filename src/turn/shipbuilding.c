/* Planets that make ships finish as many as their effort and materials allow. */
#include "phases.h"

static void build(Game *game, Planet *planet)
{
    Race *race = &game->races[planet->owner];
    double mass = type_mass(race_type(race, planet->product.index));
    double cost = game->rules->ship_cost * mass;
    double effort = planet_production(game->rules, planet) + planet->progress;
    double stock = planet->stock[MAT], resources = planet->resources;

    /* The effort limits the ships by itself, and again with the mining of what the stock lacks. */
    double with_mining = (effort * resources + stock) / (cost * resources + mass);
    double ships = count_down(fmin(effort / cost, with_mining));

    effort -= ships * cost;
    if (resources > 0)
        effort -= fmax(0, ships * mass - stock) / resources;
    else
        effort = fmin(effort, cost);
    planet->progress = fmax(0, effort);
    planet->stock[MAT] = fmax(0, stock - ships * mass);
    if (ships > 0)
        race_build_group(race, planet->product.index, (gint64)ships, planet->number);
}

void phase_shipbuilding(Game *game)
{
    for (int number = 1; number <= game->planet_count; number++)
        if (game_planet(game, number)->product.kind == PRODUCT_SHIP)
            build(game, game_planet(game, number));
}
