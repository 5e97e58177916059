/* The view, arranged by planet. */
#include "galaxy/engine/memory.h"
#include "steps.h"

/* How many planets of others a bot thinks about, at least and for each of its own. */
enum { HORIZON = 60, HORIZON_A_PLANET = 4 };

/* For so many turns, whoever acts for a player keeps away from a planet that was wiped out unseen.
 */
enum { TURNS_AFTER_BOMBS = 3 };

/* It allows for so many people having been brought to a planet since it was seen. */
#define IMMIGRANTS 50

double sites_distance(const Bot *bot, const Site *a, const Site *b)
{
    Point from = view_position(bot->view, a->number), to = view_position(bot->view, b->number);

    return torus_distance(bot->view->size, from.x, from.y, to.x, to.y);
}

static int least_production_first(const void *a, const void *b)
{
    return compare_numbers((*(Site *const *)a)->production, (*(Site *const *)b)->production);
}

static int nearest_first(const void *a, const void *b)
{
    return compare_numbers((*(Site *const *)a)->distance, (*(Site *const *)b)->distance);
}

static void recall(const Bot *bot, Site *site)
{
    Recollection last;

    if (!view_recall(bot->view, site->number, &last))
        return;
    site->seen = last.planet;
    site->age = MAX(bot->view->turn - last.turn, 1);
    site->owner = last.holder;
    site->population = last.holder == NO_RACE ? 0 : last.planet->population;
    if (bot->mandate != OWN_SEAT)
        site->shunned = (last.guarded && site->age <= TURNS_OF_CAUTION) ||
                        (last.sighting->planet_turn > last.sighting->ships_turn &&
                         site->age <= TURNS_AFTER_BOMBS);
    if (bot->mandate != CHORES && last.holder != NO_RACE)
        site->population =
            fmin(last.planet->size,
                 (site->population + IMMIGRANTS) *
                     pow(1 + bot->rules->growth, bot->view->turn - last.sighting->planet_turn));
}

static void add_planets(Bot *bot)
{
    const View *view = bot->view;
    double range = race_range(bot->rules, bot->race);

    for (int number = 1; number <= view->planet_count; number++) {
        const SeenPlanet *seen = view_planet(view, number);

        bot->sites[number] = (Site){.number = number,
                                    .seen = seen,
                                    .age = seen ? 0 : INFINITY,
                                    .owner = seen ? seen->owner : NO_RACE,
                                    .population = seen ? seen->population : 0,
                                    .distance = INFINITY};
        recall(bot, &bot->sites[number]);
    }
    FOR_EACH_IN (Planet, planet, bot->planets) {
        bot->sites[planet->number].own = planet;
        bot->sites[planet->number].production = view_planet(view, planet->number)->production;
        g_ptr_array_add(bot->colonies, &bot->sites[planet->number]);
    }
    FOR_EACH_SITE (site, bot) {
        site->distance = site->own ? 0 : view_distance_from_home(view, site->number);
        if (site->distance <= range)
            g_ptr_array_add(bot->horizon, site);
    }
    g_ptr_array_sort(bot->colonies, least_production_first);
    g_ptr_array_sort(bot->horizon, nearest_first);
    g_ptr_array_set_size(
        bot->horizon, (int)MIN(bot->horizon->len, HORIZON + HORIZON_A_PLANET * bot->colonies->len));
}

static void add_own_group(Bot *bot, Group *group)
{
    const ShipType *type = bot_type(bot, group);
    Site *site = &bot->sites[group->planet];
    Role role = group_role(bot, group);
    double ships = (double)group->ships, strength = ships * ship_strength(type, group->tech);

    site->watched |=
        role == SCOUTS && (group->state != IN_ORBIT || group_is_spoken_for(bot, group));
    bot->ships[role] += ships;
    if (role == WARSHIPS) {
        bot->force += strength;
        bot->guns += ships * type->guns;
        bot->warship_mass += ships * type_mass(type);
    }
    if (role == SETTLERS)
        bot->holds += ships * group_capacity(bot->rules, type, group);
    if (role == SENTRIES)
        site->guard += strength;
    if (role == SETTLERS && group->cargo == EMP)
        site->settlers += ships * group_capacity(bot->rules, type, group);
    if (group->state == IN_ORBIT && site->age == 0 && !group_is_spoken_for(bot, group)) {
        if (!site->groups[role])
            site->groups[role] = g_ptr_array_new();
        g_ptr_array_add(site->groups[role], group);
    } else if (role == WARSHIPS) {
        site->force += strength;
        site->power += group_bombing_power(bot->rules, type, group);
    } else if (group->cargo == COL) {
        site->colonists += ships * group->load;
    } else if (group->cargo == CAP) {
        site->capital += ships * group->load;
    }
}

void step_sites(Bot *bot)
{
    const View *view = bot->view;

    bot->sites = g_new0(Site, view->planet_count + 1);
    bot->colonies = g_ptr_array_new();
    bot->horizon = g_ptr_array_new();
    add_planets(bot);
    FOR_EACH_IN (Group, group, bot->groups)
        add_own_group(bot, group);
}

void sites_clear(Bot *bot)
{
    FOR_EACH_SITE (site, bot) {
        for (Role role = 0; role < ROLES; role++)
            g_clear_pointer(&site->groups[role], g_ptr_array_unref);
        g_clear_pointer(&site->foes, g_array_unref);
    }
    g_free(bot->sites);
    g_ptr_array_unref(bot->colonies);
    g_ptr_array_unref(bot->horizon);
}
