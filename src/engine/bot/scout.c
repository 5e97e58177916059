/* Keeping a scout at every planet within the horizon. */
#include "steps.h"

/* How many planets out of sight a bot wants scouts for at a time, and more for each of its own. */
enum { CURIOSITY = 12, CURIOSITY_A_PLANET = 1 };

static Group *spare_scout(const Site *base)
{
    FOR_EACH (Group, group, base->groups[SCOUTS])
        if (group->ships > 0)
            return group;
    return NULL;
}

/* One scout stays at each foreign planet, without a command. */
static void keep_watch(Site *site)
{
    Group *scout = spare_scout(site);

    if (scout && !site->own) {
        site->watched = TRUE;
        scout->ships--;
    }
}

static Group *nearest_scout(const Bot *bot, const GPtrArray *bases, const Site *to)
{
    Group *nearest = NULL;
    double least = INFINITY;

    FOR_EACH (Site, base, bases) {
        double distance = sites_distance(bot, base, to);

        if (distance < least && spare_scout(base)) {
            nearest = spare_scout(base);
            least = distance;
        }
    }
    return nearest;
}

void step_scout(Bot *bot)
{
    g_autoptr(GPtrArray) bases = g_ptr_array_new();
    double wanted = CURIOSITY + CURIOSITY_A_PLANET * bot->colonies->len;

    FOR_EACH_SITE (site, bot) {
        keep_watch(site);
        if (spare_scout(site))
            g_ptr_array_add(bases, site);
    }
    FOR_EACH (Site, site, bot->horizon) {
        if (site->own || site->watched || wanted-- <= 0)
            continue;
        Group *scout = nearest_scout(bot, bases, site);

        if (scout)
            bot_send(bot, scout, 1, site);
        else
            bot->scouts_lacking++;
    }
}
