/* Without a planet a race can send nothing. Unless colonists may yet found one, the bot scraps its
 * ships, and so leaves the game. */
#include "mind.h"

static gboolean may_found_a_colony(const Mind *mind, const Group *group)
{
    const SeenPlanet *planet = view_planet(mind->view, group->planet);

    return group->cargo == COL &&
           (group->state != IN_ORBIT || (planet->owner == NO_RACE && planet->size > 0));
}

void step_give_up(Mind *mind)
{
    const Race *race = mind->race;

    if (mind->homes->len > 0)
        return;
    for (guint i = 0; i < race->groups->len; i++)
        if (may_found_a_colony(mind, race_group(race, i)))
            return;
    for (guint i = 0; i < race->groups->len; i++)
        if (race_group(race, i)->state == IN_ORBIT)
            mind_say(mind, "K %d", race_group(race, i)->number);
}
