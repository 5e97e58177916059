/* Keeping a scout at every planet within the horizon; or, with a memory, looking at each in turn.
 */
#include "steps.h"

/* How many planets out of sight a bot wants scouts for at a time, and more for each of its own. */
enum { CURIOSITY = 12, CURIOSITY_A_PLANET = 1 };

/* A planet where scouts are shot down gets another when its news is so many times as old as a
 * scout's would be. */
#define STALE 2.5

/* In turns of a scout's flight from the nearest own planet: for a watch, and for a first look. */
#define FARTHEST_POST 1
#define FARTHEST_LOOK 1.5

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
        site->sentinel = scout;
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

/* Posts the scouts that stay, and returns the Sites that have more. */
static GPtrArray *find_bases(Bot *bot)
{
    GPtrArray *bases = g_ptr_array_new();

    FOR_EACH_SITE (site, bot) {
        keep_watch(site);
        if (spare_scout(site))
            g_ptr_array_add(bases, site);
    }
    return bases;
}

static gboolean send_spare(Bot *bot, const GPtrArray *bases, Site *to)
{
    Group *scout = bot_can_look(bot, bases->len) ? nearest_scout(bot, bases, to) : NULL;

    if (scout) {
        bot_send(bot, scout, 1, to);
        to->watched = TRUE;
    }
    return scout != NULL;
}

static gboolean wants_scout(const Bot *bot, const Site *site)
{
    double turns = site->distance / (bot->rules->speed_factor * bot->race->tech[DRIVE]);

    return !site->own && !site->watched &&
           (turns <= FARTHEST_POST || (isinf(site->age) && turns <= FARTHEST_LOOK)) &&
           (site->foe_force == 0 || site->age >= STALE * (1 + turns));
}

void step_scout(Bot *bot)
{
    g_autoptr(GPtrArray) bases = find_bases(bot);
    double wanted = CURIOSITY + CURIOSITY_A_PLANET * bot->colonies->len;

    FOR_EACH (Site, site, bot->horizon)
        if (wants_scout(bot, site) && wanted-- > 0 && !send_spare(bot, bases, site))
            bot->scouts_lacking++;
    FOR_EACH_SITE (site, bot)
        bot->scouts_posted += site->watched && !site->own;
}

static int least_known_first(const void *first, const void *second)
{
    const Site *a = *(Site *const *)first, *b = *(Site *const *)second;

    return a->age != b->age ? compare_numbers(b->age, a->age)
                            : compare_numbers(a->distance, b->distance);
}

/* The nearest that is unknown; or else the one with the oldest news for the turns of flight. */
static Site *next_look(const Bot *bot, const Site *from, const GPtrArray *targets)
{
    Site *best = NULL;
    double most = 0;

    FOR_EACH (Site, site, targets) {
        if (best && isinf(best->age) && !isinf(site->age))
            break;
        double distance = sites_distance(bot, from, site);
        double worth = isinf(site->age)
                           ? 1 / (1 + distance)
                           : site->age / (1 + bot_turns(bot, from->sentinel, distance));

        if (!site->watched && worth > most) {
            best = site;
            most = worth;
        }
    }
    return best;
}

void step_explore(Bot *bot)
{
    g_autoptr(GPtrArray) bases = find_bases(bot);
    g_autoptr(GPtrArray) targets = g_ptr_array_new();
    double range = race_range(bot->rules, bot->race);

    FOR_EACH_SITE (site, bot)
        if (site->age > 0 && site->distance <= range && !site->watched && !site->shunned)
            g_ptr_array_add(targets, site);
    g_ptr_array_sort(targets, least_known_first);
    FOR_EACH (Site, site, targets)
        if (!send_spare(bot, bases, site))
            break;
    FOR_EACH_SITE (site, bot) {
        if (!site->sentinel)
            continue;
        Site *to = bot_can_look(bot, targets->len) ? next_look(bot, site, targets) : NULL;

        if (!to)
            return;
        site->sentinel->ships++;
        bot_send(bot, site->sentinel, 1, to);
        to->watched = TRUE;
    }
}
