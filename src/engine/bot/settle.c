/* Carrying colonists from full planets to those with room. */
#include "settle.h"

/* The turns of growth for which a full planet wants empty ships waiting or on their way. */
#define TURNS_OF_SUPPLY 2

/* It builds no more holds than the colonists of so many turns would fill. */
#define ROUND_TRIP 3

static void land(Bot *bot, Site *site, Group *group)
{
    double ships = (double)group->ships, load = ships * group->load;

    bot_command(bot, "U %d", group->number);
    if (group->cargo == CAP)
        site->capital += load;
    if (group->cargo == COL) {
        site->population += load * bot->rules->people_per_colonist;
        site->owner = bot->view->reader;
    }
    group->cargo = EMP;
    group->load = 0;
    site->settlers += ships * group_capacity(bot->rules, bot_type(bot, group), group);
}

/* Only one race can land. Of the bots that have colonists there, each reckons that it is the one
 * whose place in the list of races comes next after a number that changes with planet and turn. */
static gboolean has_right_of_way(const Bot *bot, const Site *site)
{
    const View *view = bot->view;
    int race = (site->number + view->turn) % view->race_count;

    for (; site->contested && race != view->reader; race = (race + 1) % view->race_count)
        FOR_EACH_IN (const SeenGroup, group, view->races[race].groups)
            if (group->planet == site->number && group->cargo == COL)
                return FALSE;
    return TRUE;
}

/* Where colonists that nobody needs can wait. */
static Site *nearest_harbour(const Bot *bot, const Site *from)
{
    Site *nearest = NULL;
    double least = INFINITY;

    FOR_EACH (Site, colony, bot->colonies) {
        double distance = sites_distance(bot, from, colony);

        if (is_safe(colony) && distance < least) {
            nearest = colony;
            least = distance;
        }
    }
    return nearest;
}

static void deliver(Bot *bot, Site *site, Group *group)
{
    gboolean free = site->owner == NO_RACE && site->seen->size > 0 && has_right_of_way(bot, site);

    /* A player may have meant the goods for another place. */
    if (group->cargo != COL && bot->mandate != OWN_SEAT && !site->own)
        return;
    if (group->cargo != COL || free || site->owner == bot->view->reader) {
        land(bot, site, group);
        return;
    }
    if (!bot_can_look(bot, bot->horizon->len))
        return;
    Site *to = best_destination(bot, site, laden_speed(bot, *group), FALSE);

    if (!to)
        to = nearest_harbour(bot, site);
    if (to) {
        to->colonists += (double)group->ships * group->load;
        bot_send(bot, group, group->ships, to);
    }
}

static void embark(Bot *bot, Site *colony, Group *group)
{
    double capacity = group_capacity(bot->rules, bot_type(bot, group), group);
    double *stock = &colony->own->stock[COL], speed = laden_speed(bot, *group);

    while (group->ships > 0 && *stock >= fmin(capacity, bot->settling->first) / 2 &&
           bot_can_look(bot, bot->horizon->len)) {
        Site *to = best_destination(bot, colony, speed, FALSE);

        if (!to)
            return;
        double wanted = is_unclaimed(to) ? bot->settling->first : room_at(bot, to);
        gint64 ships = (gint64)fmin((double)group->ships, ceil(fmin(wanted, *stock) / capacity));
        double load = fmin(*stock, (double)ships * capacity);

        bot_command(bot, "L %d COL %" G_GINT64_FORMAT, group->number, ships);
        bot_command(bot, "S %d #%d", bot_detach(bot, group, ships), to->number);
        *stock -= load;
        to->colonists += load;
        colony->settlers -= (double)ships * capacity;
    }
}

static double colonists_within(const Bot *bot, const Site *colony, double turns)
{
    const Planet *planet = colony->own;
    double growth = planet->population * bot->rules->growth * turns;
    double overflow = fmax(0, planet->population + growth - planet->size);

    return planet->stock[COL] + overflow / bot->rules->people_per_colonist;
}

/* The colonists that a planet has now, and will soon have, and that no ship is coming for. */
static double uncollected(const Bot *bot, const Site *colony)
{
    return colonists_within(bot, colony, TURNS_OF_SUPPLY) - colony->settlers;
}

/* How many of a site's empty ships of this size it can spare. */
static double spare_ships(const Bot *bot, const Site *site, double capacity)
{
    return site->own ? floor(-uncollected(bot, site) / capacity) : INFINITY;
}

static Site *best_source(const Bot *bot, const Site *from, double speed)
{
    Site *best = NULL;
    double most = 0;

    FOR_EACH (Site, colony, bot->colonies) {
        double waiting = colony == from || !is_safe(colony) ? 0 : uncollected(bot, colony);

        if (waiting <= 0)
            continue;
        double turns = count_up(sites_distance(bot, from, colony) / speed);

        if (waiting / (turns * turns) > most) {
            best = colony;
            most = waiting / (turns * turns);
        }
    }
    return best;
}

static void fetch(Bot *bot, Site *site, Group *group)
{
    double capacity = group_capacity(bot->rules, bot_type(bot, group), group);
    double speed = group_speed(bot->rules, bot_type(bot, group), group), surplus;

    while (group->ships > 0 && (surplus = spare_ships(bot, site, capacity)) >= 1 &&
           bot_can_look(bot, bot->colonies->len)) {
        Site *best = best_source(bot, site, speed);

        if (!best)
            return;
        double ships =
            fmin(fmin((double)group->ships, surplus), ceil(uncollected(bot, best) / capacity));

        best->settlers += ships * capacity;
        site->settlers -= ships * capacity;
        bot_send(bot, group, (gint64)ships, best);
    }
}

static void count_lack(Bot *bot)
{
    double room = 0, waiting = 0, traffic = 0;

    FOR_EACH (Site, site, bot->horizon) {
        room += fmax(0, room_at(bot, site));
        /* The first settlers are built while the scouts are still on their way. */
        if (!site->seen && bot->ships[SETTLERS] == 0)
            room += bot->settling->first;
        if (site->own) {
            waiting += uncollected(bot, site);
            traffic += colonists_within(bot, site, ROUND_TRIP);
            bot->capital_wanted += capital_lacking(bot, site) - site->own->stock[CAP];
        }
    }
    bot->holds_lacking = fmin(fmin(room, waiting), traffic - bot->holds);
}

void step_settle(Bot *bot)
{
    bot->settling = character_settling(bot->character, bot->state, &bot->random);
    FOR_EACH_SITE (site, bot)
        FOR_EACH (Group, group, site->groups[SETTLERS])
            if (group->cargo != EMP)
                deliver(bot, site, group);
    FOR_EACH (Site, colony, bot->colonies)
        FOR_EACH (Group, group, colony->groups[SETTLERS])
            embark(bot, colony, group);
    if (bot->mandate != CHORES)
        FOR_EACH (Site, colony, bot->colonies)
            FOR_EACH (Group, group, colony->groups[SETTLERS])
                freight_capital(bot, colony, group);
    FOR_EACH_SITE (site, bot)
        FOR_EACH (Group, group, site->groups[SETTLERS])
            if (group->cargo == EMP)
                fetch(bot, site, group);
    count_lack(bot);
}
