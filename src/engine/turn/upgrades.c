/* Upgraded groups return to service, and what was spent on them is forgotten. */
#include "phases.h"

void phase_end_of_upgrades(Game *game)
{
    for (const Race *race = game->races; race < game->races + game->race_count; race++)
        for (guint i = 0; i < race->groups->len; i++)
            if (race_group(race, i)->state == UPGRADE)
                race_group(race, i)->state = IN_ORBIT;
    for (int number = 1; number <= game->planet_count; number++)
        game_planet(game, number)->spent = 0;
}
