/* All products but ships: capital, materials and research. */
#include "phases.h"

/* Production put into each technology. */
typedef struct {
    double effort[TECHS];
} Research;

static void make_capital(const Rules *rules, Planet *planet, double effort)
{
    double from_stock = fmin(planet->stock[MAT], effort / rules->capital_cost);

    planet->stock[MAT] -= from_stock;
    planet->stock[CAP] += from_stock;
    effort = fmax(0, effort - from_stock * rules->capital_cost);
    if (planet->resources > 0)
        planet->stock[CAP] += effort / (rules->capital_cost + 1 / planet->resources);
}

static void produce(const Game *game, Planet *planet, Research *research)
{
    const GArray *sciences = game->races[planet->owner].sciences;
    double effort = planet_production(game, planet);
    int index = planet->product.index;

    switch (planet->product.kind) {
    case PRODUCT_CAP:
        make_capital(game->rules, planet, effort);
        break;
    case PRODUCT_MAT:
        planet->stock[MAT] += effort * planet->resources;
        break;
    case PRODUCT_TECH:
        research->effort[index] += effort;
        break;
    case PRODUCT_SCIENCE:
        for (Tech tech = 0; tech < TECHS; tech++)
            research->effort[tech] += effort * g_array_index(sciences, Science, index).share[tech];
        break;
    default:
        break;
    }
}

/* Team mates share a pool. The teams' pools follow those of the races. */
static int pool_of(const Game *game, int race)
{
    int team = game->races[race].team;

    return team == NO_TEAM ? race : game->race_count + team;
}

void phase_production(Game *game)
{
    g_autofree Research *pools = g_new0(Research, game->race_count + game->teams->len);

    FOR_EACH_PLANET (Planet, planet, game)
        if (planet->owner != NO_RACE)
            produce(game, planet, &pools[pool_of(game, planet->owner)]);
    for (int race = 0; race < game->race_count; race++)
        for (Tech tech = 0; tech < TECHS; tech++)
            game->races[race].tech[tech] +=
                pools[pool_of(game, race)].effort[tech] / game->rules->research_cost;
}
