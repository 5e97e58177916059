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
    FOR_EACH_IN (const Group, group, race->groups)
        if (may_found_a_colony(bot, group))
            return;
    FOR_EACH_IN (const Group, group, race->groups)
        if (group->state == IN_ORBIT)
            bot_command(bot, "K %d", group->number);
}
