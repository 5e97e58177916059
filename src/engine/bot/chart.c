/* The view, arranged by planet. */
#include "mind.h"

#include <string.h>

/* How many planets of others a bot thinks about, at least and for each of its own. */
enum { HORIZON = 60, HORIZON_A_PLANET = 4 };

/* A blip no heavier than this is taken for a scout; of a heavier one, this much for arms. */
#define SCOUT_MASS 3
#define ARMED_SHARE 0.6

double sites_distance(const Mind *mind, const Site *a, const Site *b)
{
    Point from = view_position(mind->view, a->number), to = view_position(mind->view, b->number);

    return torus_distance(mind->view->size, from.x, from.y, to.x, to.y);
}

static int least_production_first(const void *first, const void *second)
{
    const Site *a = *(Site *const *)first, *b = *(Site *const *)second;

    return (a->production > b->production) - (a->production < b->production);
}

static int nearest_first(const void *first, const void *second)
{
    const Site *a = *(Site *const *)first, *b = *(Site *const *)second;

    return (a->distance > b->distance) - (a->distance < b->distance);
}

static void chart_planets(Mind *mind)
{
    const View *view = mind->view;
    double range = race_range(mind->rules, mind->race);

    for (int number = 1; number <= view->planet_count; number++) {
        const SeenPlanet *seen = view_planet(view, number);

        mind->sites[number] = (Site){.number = number,
                                     .seen = seen,
                                     .owner = seen ? seen->owner : NO_RACE,
                                     .population = seen ? seen->population : 0,
                                     .distance = INFINITY};
    }
    for (guint i = 0; i < mind->planets->len; i++) {
        Planet *planet = &g_array_index(mind->planets, Planet, i);

        mind->sites[planet->number].own = planet;
        mind->sites[planet->number].production = view_planet(view, planet->number)->production;
        g_ptr_array_add(mind->homes, &mind->sites[planet->number]);
    }
    for (Site *site = mind->sites + 1; site <= mind->sites + view->planet_count; site++) {
        FOR_EACH (Site, home, mind->homes)
            site->distance = MIN(site->distance, sites_distance(mind, home, site));
        if (site->distance <= range)
            g_ptr_array_add(mind->horizon, site);
    }
    g_ptr_array_sort(mind->homes, least_production_first);
    g_ptr_array_sort(mind->horizon, nearest_first);
    g_ptr_array_set_size(
        mind->horizon, (int)MIN(mind->horizon->len, HORIZON + HORIZON_A_PLANET * mind->homes->len));
}

static void chart_own_group(Mind *mind, Group *group)
{
    const ShipType *type = mind_type(mind, group);
    Site *site = &mind->sites[group->planet];
    Role role = type_role(type);
    double ships = (double)group->ships, strength = ships * ship_strength(type, group->tech);

    site->watched |= role == SCOUTS && group->state != IN_ORBIT;
    mind->ships[role] += ships;
    if (role == WARSHIPS)
        mind->force += strength;
    if (role == SETTLERS && group->cargo == EMP)
        site->settlers += ships * group_capacity(mind->rules, type, group);
    if (group->state == IN_ORBIT) {
        if (!site->groups[role])
            site->groups[role] = g_ptr_array_new();
        g_ptr_array_add(site->groups[role], group);
    } else if (role == WARSHIPS) {
        site->force += strength;
    } else if (group->cargo == COL) {
        site->colonists += ships * group->load;
    }
}

static void add_foe(Site *site, Squad squad)
{
    if (!site->foes)
        site->foes = g_array_new(FALSE, FALSE, sizeof(Squad));
    g_array_append_val(site->foes, squad);
    if (squad.type.guns > 0)
        site->foe_force += (double)squad.ships * ship_strength(&squad.type, squad.tech);
}

static void chart_other_race(Mind *mind, int race)
{
    const KnownRace *known = &mind->view->races[race];

    for (guint i = 0; i < known->groups->len; i++) {
        const SeenGroup *group = &g_array_index(known->groups, SeenGroup, i);
        Site *site = &mind->sites[group->planet];

        site->contested |= group->cargo == COL;
        if (mind_is_enemy(mind, race))
            add_foe(site, squad_of_seen(known, group));
    }
}

/* Where a scout has been shot down, the battle is all that the bot has to go by. It takes the
 * planet for an average one of the race whose guns are there. */
static void chart_battle(Mind *mind, const SeenBattle *battle)
{
    Site *site = &mind->sites[battle->planet];

    g_clear_pointer(&site->foes, g_array_unref);
    site->foe_force = 0;
    for (guint i = 0; i < battle->groups->len; i++) {
        const BattleGroup *group = &g_array_index(battle->groups, BattleGroup, i);
        const Standing *standing = &mind->view->races[group->race].standing;

        if (group->left == 0 || !mind_is_enemy(mind, group->race))
            continue;
        Squad foe = {THEIRS, group->type, group->left, .load = group->load};

        memcpy(foe.tech, group->tech, sizeof foe.tech);
        add_foe(site, foe);
        if (group->type.guns > 0 && standing->planets > 0) {
            site->owner = group->race;
            site->population = standing->population / standing->planets;
        }
    }
}

static void chart_raids(Mind *mind)
{
    const View *view = mind->view;
    double level = 0;

    for (int race = 0; race < view->race_count; race++) {
        const double *tech = view->races[race].standing.tech;

        if (!view->races[race].dead && mind_is_enemy(mind, race))
            level = fmax(level, (tech[WEAPONS] + tech[SHIELDS]) / 2);
    }
    for (guint i = 0; i < view->incoming->len; i++) {
        const IncomingGroup *blip = &g_array_index(view->incoming, IncomingGroup, i);
        Site *site = &mind->sites[blip->planet];

        if (blip->mass <= SCOUT_MASS || blip->speed <= 0)
            continue;
        if (site->raid_force == 0)
            site->raid_turns = fmax(1, ceil(blip->distance / blip->speed));
        site->raid_force += blip->mass * ARMED_SHARE * level;
    }
}

void step_chart(Mind *mind)
{
    const View *view = mind->view;

    mind->sites = g_new0(Site, view->planet_count + 1);
    mind->homes = g_ptr_array_new();
    mind->horizon = g_ptr_array_new();
    chart_planets(mind);
    for (guint i = 0; i < mind->groups->len; i++)
        chart_own_group(mind, &g_array_index(mind->groups, Group, i));
    for (int race = 0; race < view->race_count; race++)
        chart_other_race(mind, race);
    for (guint i = 0; i < view->battles->len; i++) {
        const SeenBattle *battle = &g_array_index(view->battles, SeenBattle, i);

        if (!view_planet(view, battle->planet))
            chart_battle(mind, battle);
    }
    chart_raids(mind);
}

void chart_clear(Mind *mind)
{
    for (Site *site = mind->sites + 1; site <= mind->sites + mind->view->planet_count; site++) {
        for (Role role = 0; role < ROLES; role++)
            g_clear_pointer(&site->groups[role], g_ptr_array_unref);
        g_clear_pointer(&site->foes, g_array_unref);
    }
    g_free(mind->sites);
    g_ptr_array_unref(mind->homes);
    g_ptr_array_unref(mind->horizon);
}
