/* Without a planet a race can send nothing. Unless colonists may yet found one, the bot scraps its
 * ships, and so leaves the game. */
#include "steps.h"

static gboolean may_found_a_colony(const Bot *bot, const Group *group)
{
    const SeenPlanet *planet = view_planet(bot->view, group->planet);

    return group->cargo == COL &&
           (group->state != IN_ORBIT || (planet->owner == NO_RACE && planet->size > 0));
}

void step_give_up(Bot *bot)
{
    const Race *race = bot->race;

    if (bot->colonies->len > 0)
        return;
    for (guint i = 0; i < race->groups->len; i++)
        if (may_found_a_colony(bot, race_group(race, i)))
            return;
    for (guint i = 0; i < race->groups->len; i++)
        if (race_group(race, i)->state == IN_ORBIT)
            bot_command(bot, "K %d", race_group(race, i)->number);
}
