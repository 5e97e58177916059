/* Armed ships that have no task are upgraded, and the warships gather near the enemy. Spare scouts
 * join them, as cover. */
#include "steps.h"

/* Ships are upgraded once their strength is below this share of a new one's. */
#define OUTDATED 0.9

/* The planets that a stack thinks of gathering at, and those of enemies that it wants to be near.
 */
enum { HARBOURS = 12, FRONT_PLANETS = 50 };

/* A harbour is half as good if the enemy's nearest planet is so many light years away. */
#define FRONT 70

typedef struct {
    Site *site;
    double pull; /* for its production and its nearness to the enemy */
} Harbour;

static void upgrade(Bot *bot, Site *colony, Role role)
{
    double levels[TECHS];

    for (Tech tech = 0; tech < TECHS; tech++)
        levels[tech] = round2(bot->race->tech[tech]);
    FOR_EACH (Group, group, colony->groups[role]) {
        const ShipType *type = bot_type(bot, group);

        if (ship_strength(type, group->tech) >= OUTDATED * ship_strength(type, bot->race->tech))
            continue;

        double cost = group_upgrade_cost(bot->rules, type, group, levels);
        gint64 ships =
            (gint64)fmin((double)group->ships, 0.99 * colony->production / fmax(cost, 1));

        if (ships == 0 || cost == 0)
            continue;
        bot_command(bot, "X %d ALL %" G_GINT64_FORMAT, group->number, ships);
        bot_detach(bot, group, ships);
        colony->production -= cost * (double)ships;
        if (role == SENTRIES)
            colony->guard +=
                (double)ships * (ship_strength(type, levels) - ship_strength(type, group->tech));
    }
}

/* Site: the nearest planets of enemies. */
static GPtrArray *find_front(const Bot *bot)
{
    GPtrArray *front = g_ptr_array_new();

    FOR_EACH (Site, site, bot->horizon)
        if (bot_is_enemy(bot, site->owner) && !site->doomed && front->len < FRONT_PLANETS)
            g_ptr_array_add(front, site);
    return front;
}

/* The planets of any but the quarry count as twice as far. */
static double distance_to_front(const Bot *bot, const GPtrArray *front, const Site *colony)
{
    double least = bot->view->size;

    FOR_EACH (const Site, site, front)
        least =
            fmin(least, sites_distance(bot, colony, site) * (site->owner == bot->quarry ? 1 : 2));
    return least;
}

static int best_first(const void *first, const void *second)
{
    return compare_numbers(((const Harbour *)second)->pull, ((const Harbour *)first)->pull);
}

static double friends_at(const Bot *bot, const Site *site)
{
    return site->force + stack_strength(bot, site);
}

static double pull_of(const Bot *bot, const Harbour *harbour)
{
    return harbour->pull * (friends_at(bot, harbour->site) + bot->force / 10 + 1);
}

static GArray *find_harbours(const Bot *bot)
{
    g_autoptr(GPtrArray) front = find_front(bot);
    GArray *harbours = g_array_new(FALSE, FALSE, sizeof(Harbour));

    FOR_EACH (Site, colony, bot->colonies) {
        double yards = share_against(view_planet(bot->view, colony->number)->production + 1, 300);
        Harbour harbour = {colony, yards / (FRONT + distance_to_front(bot, front, colony))};

        if (colony->foe_force + colony->raid_force <= friends_at(bot, colony) + colony->guard)
            g_array_append_val(harbours, harbour);
    }
    g_array_sort(harbours, best_first);
    g_array_set_size(harbours, MIN(harbours->len, HARBOURS));
    return harbours;
}

static Site *best_harbour(Bot *bot, const GArray *harbours, const Site *base, const Group *ships)
{
    Site *best = NULL;
    double most = 0;

    FOR_EACH_IN (const Harbour, harbour, harbours) {
        const GPtrArray *stack = harbour->site->groups[WARSHIPS];

        if (!bot_can_look(bot, 1 + (stack ? stack->len : 0)))
            return NULL;
        double turns = bot_turns(bot, ships, sites_distance(bot, base, harbour->site));
        double pull = pull_of(bot, harbour) / (2 + turns);

        if (pull > most) {
            best = harbour->site;
            most = pull;
        }
    }
    return best;
}

static Group *first_idle(const GPtrArray *groups)
{
    FOR_EACH (Group, group, groups)
        if (group->ships > 0)
            return group;
    return NULL;
}

static void rally(Bot *bot, const GArray *harbours, Site *base)
{
    const Group *ships = first_idle(base->groups[WARSHIPS]);
    Site *harbour = ships ? best_harbour(bot, harbours, base, ships) : NULL;
    g_autoptr(GPtrArray) bases = g_ptr_array_new();
    g_auto(Strike) strike = {0};

    if (!harbour)
        return;
    g_ptr_array_add(bases, base);
    strike_muster(bot, &strike, bases, (Call){harbour, G_MAXINT, .strength = INFINITY});
    strike_send(bot, &strike, harbour);
}

static void send_cover(Bot *bot, const GArray *harbours, const Site *base)
{
    const Group *ships = first_idle(base->groups[SCOUTS]);
    const Site *harbour = ships ? best_harbour(bot, harbours, base, ships) : NULL;

    if (harbour && harbour != base && harbour->force > 0)
        FOR_EACH (Group, group, base->groups[SCOUTS])
            if (group->ships > 0)
                bot_send(bot, group, group->ships, harbour);
}

void step_gather(Bot *bot)
{
    FOR_EACH (Site, colony, bot->colonies) {
        if (colony->foe_force + colony->raid_force > 0 || colony->parked_force > colony->force ||
            planet_is_spoken_for(bot, colony->own))
            continue;
        upgrade(bot, colony, SENTRIES);
        upgrade(bot, colony, WARSHIPS);
    }
    g_autoptr(GArray) harbours = find_harbours(bot);

    FOR_EACH_SITE (site, bot)
        if (site->groups[WARSHIPS])
            rally(bot, harbours, site);
    FOR_EACH_SITE (site, bot)
        send_cover(bot, harbours, site);
}
