/* Carrying capital to the planets that would take long to make their own. */
#include "settle.h"

/* What a planet can make in so many turns is not worth bringing. */
#define TURNS_OF_SELF_HELP 3

double capital_lacking(const Bot *bot, const Site *colony)
{
    const Planet *planet = colony->own;
    double idle = fmin(colony->population, planet->size) - planet->industry - colony->capital;
    double cost = bot->rules->capital_cost + 1 / fmax(planet->resources, 0.01);

    return fmax(0, idle - TURNS_OF_SELF_HELP * colony->production / cost);
}

static Site *neediest(const Bot *bot, const Site *from, double speed)
{
    Site *best = NULL;
    double most = 0;

    FOR_EACH (Site, colony, bot->colonies) {
        double turns = count_up(sites_distance(bot, from, colony) / speed);

        if (colony == from || !is_safe(colony) || colony->raid_force > 0 ||
            capital_lacking(bot, colony) <= most * turns * turns)
            continue;
        best = colony;
        most = capital_lacking(bot, colony) / (turns * turns);
    }
    return best;
}

void freight_capital(Bot *bot, Site *colony, Group *group)
{
    double capacity = group_capacity(bot->rules, bot_type(bot, group), group);
    double *stock = &colony->own->stock[CAP];

    /* Colonists who land in this turn put the stock to work. */
    if (colony->population > colony->own->population)
        return;
    while (group->ships > 0 && *stock >= capacity / 2 && bot_can_look(bot, bot->colonies->len)) {
        Site *to = neediest(bot, colony, laden_speed(bot, *group));

        if (!to)
            return;
        double sent =
            fmin((double)group->ships, ceil(fmin(capital_lacking(bot, to), *stock) / capacity));
        double load = fmin(*stock, sent * capacity);

        bot_command(bot, "L %d CAP %.0f", group->number, sent);
        bot_command(bot, "S %d #%d", bot_detach(bot, group, (gint64)sent), to->number);
        *stock -= load;
        to->capital += load;
        colony->settlers -= sent * capacity;
    }
}
