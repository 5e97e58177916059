/* Every owned planet puts its colonists and capital to use. */
#include "phases.h"

void phase_settling(Game *game)
{
    FOR_EACH_PLANET (Planet, planet, game)
        if (planet->owner != NO_RACE)
            planet_settle(game->rules, planet);
}
