/* Upgraded groups return to service, and what was spent on them is forgotten. */
#include "phases.h"

void phase_end_of_upgrades(Game *game)
{
    FOR_EACH_RACE (const Race, race, game)
        FOR_EACH_IN (Group, group, race->groups)
            if (group->state == UPGRADE)
                group->state = IN_ORBIT;
    FOR_EACH_PLANET (Planet, planet, game)
        planet->spent = 0;
}
