/* Every owned planet puts its colonists and capital to use. */
#include "phases.h"

void phase_settling(Game *game)
{
    for (Planet *planet = game->planets; planet < game->planets + game->planet_count; planet++)
        if (planet->owner != NO_RACE)
            planet_settle(game->rules, planet);
}
