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
    for (const Race *race = game->races; race < game->races + game->race_count; race++)
        for (guint i = 0; i < race->groups->len; i++)
            if (race_group(race, i)->state == IN_SPACE)
                fly(race_group(race, i));
}
