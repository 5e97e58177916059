/* Carrying colonists from full planets to those with room. */
#include "mind.h"

/* Beyond this share of its size, a planet soon fills up by itself. */
#define WORTH_FILLING 0.7

/* A free planet gets this many colonists first; so several can be claimed at once. */
#define FIRST_COLONISTS 6

/* The turns of growth for which a full planet wants empty ships waiting or on their way. */
#define TURNS_OF_SUPPLY 2

static gboolean is_habitable(const Mind *mind, const Site *site)
{
    return site->seen && site->seen->size > 0 && site->foe_force == 0 &&
           ((site->owner == NO_RACE && !site->contested) || site->owner == mind->view->reader);
}

/* In colonists. */
static double room_at(const Mind *mind, const Site *site)
{
    if (!is_habitable(mind, site))
        return 0;
    return (WORTH_FILLING * site->seen->size - site->population) /
               mind->rules->people_per_colonist -
           site->colonists;
}

static gboolean is_unclaimed(const Site *site)
{
    return site->owner == NO_RACE && site->colonists == 0;
}

/* Large planets near by are best, and a new one is worth a longer flight. */
static Site *best_destination(const Mind *mind, const Site *from, double speed, gboolean own_only)
{
    Site *best = NULL;
    double most = 0;

    FOR_EACH (Site, site, mind->horizon) {
        double room = site == from || (own_only && !site->own) ? 0 : room_at(mind, site);

        if (room <= 0)
            continue;
        double ore = against(site->seen->resources, 0.3);
        double worth = sqrt(room) * ore * (is_unclaimed(site) ? 3 : 1) /
                       (1 + sites_distance(mind, from, site) / speed);

        if (worth > most) {
            best = site;
            most = worth;
        }
    }
    return best;
}

/* The speed of a settler with a full hold. */
static double laden_speed(const Mind *mind, Group group)
{
    group.load = group_capacity(mind->rules, mind_type(mind, &group), &group);
    return group_speed(mind->rules, mind_type(mind, &group), &group);
}

static void land(Mind *mind, Site *site, Group *group)
{
    double ships = (double)group->ships, colonists = ships * group->load;

    mind_say(mind, "U %d", group->number);
    if (group->cargo == COL) {
        site->population += colonists * mind->rules->people_per_colonist;
        site->owner = mind->view->reader;
    }
    group->cargo = EMP;
    group->load = 0;
    site->settlers += ships * group_capacity(mind->rules, mind_type(mind, group), group);
}

/* Only one race can land. Of the bots that have colonists there, each reckons that it is the one
 * whose place in the list of races comes next after a number that changes with planet and turn. */
static gboolean has_right_of_way(const Mind *mind, const Site *site)
{
    const View *view = mind->view;
    int race = (site->number + view->turn) % view->race_count;

    for (; site->contested && race != view->reader; race = (race + 1) % view->race_count) {
        const GArray *groups = view->races[race].groups;

        for (guint i = 0; i < groups->len; i++)
            if (g_array_index(groups, SeenGroup, i).planet == site->number &&
                g_array_index(groups, SeenGroup, i).cargo == COL)
                return FALSE;
    }
    return TRUE;
}

static void deliver(Mind *mind, Site *site, Group *group)
{
    gboolean free = site->owner == NO_RACE && site->seen->size > 0 && has_right_of_way(mind, site);

    if (group->cargo != COL || free || site->owner == mind->view->reader) {
        land(mind, site, group);
        return;
    }
    Site *to = best_destination(mind, site, laden_speed(mind, *group), FALSE);

    if (to) {
        to->colonists += (double)group->ships * group->load;
        mind_send(mind, group, group->ships, to);
    }
}

static void embark(Mind *mind, Site *home, Group *group)
{
    double capacity = group_capacity(mind->rules, mind_type(mind, group), group);
    double *stock = &home->own->stock[COL], speed = laden_speed(mind, *group);

    while (group->ships > 0 && *stock >= fmin(capacity, FIRST_COLONISTS) / 2) {
        Site *to = best_destination(mind, home, speed, FALSE);

        if (!to)
            return;
        double wanted = is_unclaimed(to) ? FIRST_COLONISTS : room_at(mind, to);
        gint64 ships = (gint64)fmin((double)group->ships, ceil(fmin(wanted, *stock) / capacity));
        double load = fmin(*stock, (double)ships * capacity);

        mind_say(mind, "L %d COL %" G_GINT64_FORMAT, group->number, ships);
        mind_say(mind, "S %d #%d", mind_detach(mind, group, ships), to->number);
        *stock -= load;
        to->colonists += load;
        home->settlers -= (double)ships * capacity;
    }
}

/* The colonists that a planet has now, and will soon have, and that no ship is coming for. */
static double uncollected(const Mind *mind, const Site *home)
{
    const Planet *planet = home->own;
    double growth = planet->population * mind->rules->growth * TURNS_OF_SUPPLY;
    double overflow = fmax(0, planet->population + growth - planet->size);

    return planet->stock[COL] + overflow / mind->rules->people_per_colonist - home->settlers;
}

static void fetch(Mind *mind, Site *site, Group *group)
{
    double capacity = group_capacity(mind->rules, mind_type(mind, group), group);

    while (group->ships > 0) {
        Site *best = NULL;
        double most = 0;

        FOR_EACH (Site, home, mind->homes) {
            double turns = mind_turns(mind, group, sites_distance(mind, site, home));
            double worth =
                home == site || home->foe_force > 0 ? 0 : uncollected(mind, home) / (turns * turns);

            if (worth > most) {
                best = home;
                most = worth;
            }
        }
        double surplus = site->own ? floor(-uncollected(mind, site) / capacity) : INFINITY;

        if (!best || surplus < 1)
            return;
        double ships =
            fmin(fmin((double)group->ships, surplus), ceil(uncollected(mind, best) / capacity));

        best->settlers += ships * capacity;
        site->settlers -= ships * capacity;
        mind_send(mind, group, (gint64)ships, best);
    }
}

/* A route takes what the order leaves behind, and lands laden ships in the turn of their arrival.
 */
static void set_route(Mind *mind, const Site *home)
{
    const Planet *planet = home->own;
    int old = planet->route[COL];
    gboolean full = planet->population >= planet->size;

    if (full && old != NO_PLANET && mind->sites[old].own && room_at(mind, &mind->sites[old]) > 0)
        return;
    const Site *to = full ? best_destination(mind, home, mind->rules->speed_factor, TRUE) : NULL;

    if (to)
        mind_say(mind, "R #%d COL #%d", home->number, to->number);
    else if (old != NO_PLANET)
        mind_say(mind, "R #%d COL", home->number);
}

/* A player whose seat the bot took may have left routes that would carry its settlers off. */
static void cancel_other_routes(Mind *mind, const Site *home)
{
    for (Cargo cargo = CAP; cargo < CARGOES; cargo++)
        if (home->own->route[cargo] != NO_PLANET)
            mind_say(mind, "R #%d %s", home->number, cargo_names[cargo]);
}

static void count_lack(Mind *mind)
{
    double room = 0, waiting = 0;

    FOR_EACH (Site, site, mind->horizon) {
        room += fmax(0, room_at(mind, site));
        /* The first settlers are built while the scouts are still on their way. */
        if (!site->seen && mind->ships[SETTLERS] == 0)
            room += FIRST_COLONISTS;
        if (site->own)
            waiting += uncollected(mind, site);
    }
    mind->holds_lacking = fmin(room, waiting);
}

void step_settle(Mind *mind)
{
    Site *first = mind->sites + 1, *end = first + mind->view->planet_count;

    for (Site *site = first; site < end; site++)
        FOR_EACH (Group, group, site->groups[SETTLERS])
            if (group->cargo != EMP)
                deliver(mind, site, group);
    FOR_EACH (Site, home, mind->homes)
        FOR_EACH (Group, group, home->groups[SETTLERS])
            embark(mind, home, group);
    for (Site *site = first; site < end; site++)
        FOR_EACH (Group, group, site->groups[SETTLERS])
            if (group->cargo == EMP)
                fetch(mind, site, group);
    FOR_EACH (Site, home, mind->homes) {
        set_route(mind, home);
        cancel_other_routes(mind, home);
    }
    count_lack(mind);
}
