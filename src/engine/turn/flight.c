/* Groups in hyperspace cover their speed, or arrive. */
#include "phases.h"

static void fly(Group *group)
{
    if (!at_most(group->distance, group->speed)) {
        group->distance -= group->speed;
        return;
    }
    group->state = IN_ORBIT;
    group->from = NO_PLANET;
    group->distance = 0;
    group->speed = 0;
}

void phase_flight(Game *game)
{
    FOR_EACH_RACE (const Race, race, game)
        FOR_EACH_IN (Group, group, race->groups)
            if (group->state == IN_SPACE)
                fly(group);
}
