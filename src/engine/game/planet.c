#include "galaxy/engine/house.h"

#include <string.h>

double race_production(const Rules *rules, const Race *race, const Planet *planet)
{
    double full =
        rules->industry_share * planet->industry + rules->population_share * planet->population;

    return fmax(0, full * (1 - race->shortfall) - planet->spent);
}

double planet_production(const Game *game, const Planet *planet)
{
    return planet->owner == NO_RACE
               ? 0
               : race_production(game->rules, &game->races[planet->owner], planet);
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
    double mass = type_mass(race_type(&game->races[planet->owner], planet->product.index));
    double missing = fmax(0, mass - planet->stock[MAT]);
    double cost = game->rules->ship_cost * mass + missing / planet->resources;

    return missing * fmin(1, planet->progress / cost);
}

void planet_set_product(const Game *game, Planet *planet, Product product)
{
    if (product.kind == planet->product.kind && product.index == planet->product.index)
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
    memset(planet->route, 0, sizeof planet->route);
}

static const char *product_name(const Game *game, const Planet *planet)
{
    static const char *const techs[] = {"Drive", "Weapons", "Shields", "Cargo"};
    int index = planet->product.index;

    switch (planet->product.kind) {
    case PRODUCT_CAP:
        return "Capital";
    case PRODUCT_MAT:
        return "Materials";
    case PRODUCT_TECH:
        return techs[index];
    case PRODUCT_SCIENCE:
        return g_array_index(game->races[planet->owner].sciences, Science, index).name;
    case PRODUCT_SHIP:
        return race_type(&game->races[planet->owner], index)->name;
    case PRODUCT_HOUSE:
        return house_products[index].label;
    default:
        return "-";
    }
}

void planet_product_label(const Game *game, const Planet *planet, ProductLabel label)
{
    g_strlcpy(label, product_name(game, planet), sizeof(ProductLabel));
    if (planet->product.kind == PRODUCT_TECH || planet->product.kind == PRODUCT_SCIENCE)
        g_strlcat(label, "_Research", sizeof(ProductLabel));
}
