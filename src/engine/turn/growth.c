/* Population grows, and what a planet has no room for is frozen. */
#include "phases.h"

void phase_growth(Game *game)
{
    FOR_EACH_PLANET (Planet, planet, game) {
        double people = planet_grown(game->rules, planet);

        planet->population = fmin(people, planet->size);
        planet->stock[COL] += (people - planet->population) / game->rules->people_per_colonist;
    }
}
