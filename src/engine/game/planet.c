/* What a planet can produce, and how it takes in people and goods. */
#include "galaxy/engine/game.h"

#include <string.h>

double planet_production(const Game *game, const Planet *planet)
{
    if (planet->owner == NO_RACE)
        return 0;

    const Rules *rules = game->rules;
    double full =
        rules->industry_share * planet->industry + rules->population_share * planet->population;

    return fmax(0, full * (1 - game->races[planet->owner].shortfall) - planet->spent);
}

void planet_settle(const Rules *rules, Planet *planet)
{
    double room = fmax(0, planet->size - planet->population);
    double frozen = planet->stock[COL] * rules->people_per_colonist;

    if (frozen <= room) {
        planet->population += frozen;
        planet->stock[COL] = 0;
    } else if (room > 0) {
        planet->population = planet->size;
        planet->stock[COL] = (frozen - room) / rules->people_per_colonist;
    }

    double idle = fmax(0, planet->population - planet->industry);

    if (planet->stock[CAP] <= idle) {
        planet->industry += planet->stock[CAP];
        planet->stock[CAP] = 0;
    } else if (idle > 0) {
        planet->industry = planet->population;
        planet->stock[CAP] -= idle;
    }
}

/* The materials that a planet has mined so far for its unfinished ship. */
static double mined_for_ship(const Game *game, const Planet *planet)
{
    if (planet->product.kind != PRODUCT_SHIP || planet->resources <= 0)
        return 0;

    const ShipType *type = race_type(&game->races[planet->owner], planet->product.index);
    double missing = fmax(0, type_mass(type) - planet->stock[MAT]);
    double cost = type_cost_with_mining(game->rules, type, missing, planet->resources);

    return missing * fmin(1, planet->progress / cost);
}

void planet_set_product(const Game *game, Planet *planet, Product product)
{
    if (products_equal(product, planet->product))
        return;
    planet->stock[MAT] += mined_for_ship(game, planet);
    planet->progress = 0;
    planet->product = product;
}

gboolean planet_takes(const Planet *planet, int race, Cargo cargo)
{
    return cargo != COL || planet->owner == race || (planet->owner == NO_RACE && planet->size > 0);
}

void planet_receive(Planet *planet, int race, Cargo cargo, double amount)
{
    planet->stock[cargo] += amount;
    if (cargo == COL && planet->owner == NO_RACE) {
        planet->owner = race;
        planet->product = (Product){PRODUCT_CAP, 0};
    }
}

void planet_wipe(Planet *planet)
{
    planet->owner = NO_RACE;
    planet->population = planet->industry = planet->stock[COL] = 0;
    planet->product = (Product){PRODUCT_NONE, 0};
    planet->progress = planet->spent = 0;
    planet->by_hand = FALSE;
    memset(planet->route, 0, sizeof planet->route);
}
