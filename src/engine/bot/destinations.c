/* Where colonists can go, and where they are best taken. */
#include "settle.h"

gboolean is_safe(const Site *site)
{
    return (site->foe_force == 0 || site->doomed) && !site->shunned;
}

static double size_of(const Bot *bot, const Site *site)
{
    return site->seen ? site->seen->size : isinf(site->age) ? bot->settling->unseen : 0;
}

static gboolean is_habitable(const Bot *bot, const Site *site)
{
    return size_of(bot, site) > 0 && is_safe(site) &&
           ((site->owner == NO_RACE && !site->contested) || site->owner == bot->view->reader ||
            site->doomed);
}

/* A planet that may not be free is worth only the first. */
double room_at(const Bot *bot, const Site *site)
{
    if (!is_habitable(bot, site) || (!site->seen && site->colonists > 0))
        return 0;
    double room = bot->settling->fill * size_of(bot, site) - (site->doomed ? 0 : site->population);

    return room / bot->rules->people_per_colonist - site->colonists;
}

gboolean is_unclaimed(const Site *site)
{
    return (site->owner == NO_RACE || site->doomed) && site->colonists == 0;
}

/* For a player's settlers that have no scouts to go by: the nearest planet that is unknown. */
static Site *unknown_destination(const Bot *bot)
{
    if (bot->mandate != CHORES || race_plan(bot->race, PLAN_SCOUT, NO_PLANET))
        return NULL;
    FOR_EACH (Site, site, bot->horizon)
        if (isinf(site->age) && is_unclaimed(site))
            return site;
    return NULL;
}

/* Large planets near by are best, and a new one is worth a longer flight. */
Site *best_destination(const Bot *bot, const Site *from, double speed, gboolean own_only)
{
    Site *best = NULL;
    double most = 0;

    FOR_EACH (Site, site, bot->horizon) {
        double room = site == from || (own_only && !site->own) ? 0 : room_at(bot, site);

        if (room <= 0)
            continue;
        double ore = site->seen ? share_against(site->seen->resources, 0.3) : 1;
        double worth = sqrt(room) * ore * (is_unclaimed(site) ? bot->settling->claim : 1) /
                       (1 + sites_distance(bot, from, site) / speed);

        if (worth > most) {
            best = site;
            most = worth;
        }
    }
    return best ? best : unknown_destination(bot);
}
