/* Without a planet a race can send nothing. Unless colonists may yet found one, the bot scraps its
 * ships, and so leaves the game. */
#include "mind.h"

void step_give_up(Mind *mind)
{
    const Race *race = mind->race;

    if (mind->homes->len > 0)
        return;
    for (guint i = 0; i < race->groups->len; i++) {
        const Group *group = race_group(race, i);

        if (mind->sites[group->planet].owner == mind->view->reader ||
            (group->cargo == COL && group->state != IN_ORBIT))
            return;
    }
    for (guint i = 0; i < race->groups->len; i++)
        if (race_group(race, i)->state == IN_ORBIT)
            mind_say(mind, "K %d", race_group(race, i)->number);
}
