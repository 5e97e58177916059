/* The view, arranged by planet. */
#include "steps.h"

#include <string.h>

/* How many planets of others a bot thinks about, at least and for each of its own. */
enum { HORIZON = 60, HORIZON_A_PLANET = 4 };

/* A blip no heavier than this is taken for a scout; of a heavier one, this much for arms. */
#define SCOUT_MASS 3
#define ARMED_SHARE 0.6

double sites_distance(const Bot *bot, const Site *a, const Site *b)
{
    Point from = view_position(bot->view, a->number), to = view_position(bot->view, b->number);

    return torus_distance(bot->view->size, from.x, from.y, to.x, to.y);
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

static void add_planets(Bot *bot)
{
    const View *view = bot->view;
    double range = race_range(bot->rules, bot->race);

    for (int number = 1; number <= view->planet_count; number++) {
        const SeenPlanet *seen = view_planet(view, number);

        bot->sites[number] = (Site){.number = number,
                                    .seen = seen,
                                    .owner = seen ? seen->owner : NO_RACE,
                                    .population = seen ? seen->population : 0,
                                    .distance = INFINITY};
    }
    for (guint i = 0; i < bot->planets->len; i++) {
        Planet *planet = &g_array_index(bot->planets, Planet, i);

        bot->sites[planet->number].own = planet;
        bot->sites[planet->number].production = view_planet(view, planet->number)->production;
        g_ptr_array_add(bot->colonies, &bot->sites[planet->number]);
    }
    for (Site *site = bot->sites + 1; site <= bot->sites + view->planet_count; site++) {
        FOR_EACH (Site, colony, bot->colonies)
            site->distance = MIN(site->distance, sites_distance(bot, colony, site));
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
    Role role = type_role(type);
    double ships = (double)group->ships, strength = ships * ship_strength(type, group->tech);

    site->watched |= role == SCOUTS && group->state != IN_ORBIT;
    bot->ships[role] += ships;
    if (role == WARSHIPS)
        bot->force += strength;
    if (role == SETTLERS && group->cargo == EMP)
        site->settlers += ships * group_capacity(bot->rules, type, group);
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

static void add_other_race(Bot *bot, int race)
{
    const KnownRace *known = &bot->view->races[race];

    for (guint i = 0; i < known->groups->len; i++) {
        const SeenGroup *group = &g_array_index(known->groups, SeenGroup, i);
        Site *site = &bot->sites[group->planet];

        site->contested |= group->cargo == COL;
        if (bot_is_enemy(bot, race))
            add_foe(site, squad_of_seen(known, group));
    }
}

/* Where a scout has been shot down, the battle is all that the bot has to go by. It takes the
 * planet for an average one of the race whose guns are there. */
static void add_battle(Bot *bot, const SeenBattle *battle)
{
    Site *site = &bot->sites[battle->planet];

    g_clear_pointer(&site->foes, g_array_unref);
    site->foe_force = 0;
    for (guint i = 0; i < battle->groups->len; i++) {
        const BattleGroup *group = &g_array_index(battle->groups, BattleGroup, i);
        const Standing *standing = &bot->view->races[group->race].standing;

        if (group->left == 0 || !bot_is_enemy(bot, group->race))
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

static void add_raids(Bot *bot)
{
    const View *view = bot->view;
    double level = 0;

    for (int race = 0; race < view->race_count; race++) {
        const double *tech = view->races[race].standing.tech;

        if (!view->races[race].dead && bot_is_enemy(bot, race))
            level = fmax(level, (tech[WEAPONS] + tech[SHIELDS]) / 2);
    }
    for (guint i = 0; i < view->incoming->len; i++) {
        const IncomingGroup *blip = &g_array_index(view->incoming, IncomingGroup, i);
        Site *site = &bot->sites[blip->planet];

        if (blip->mass <= SCOUT_MASS || blip->speed <= 0)
            continue;
        if (site->raid_force == 0)
            site->raid_turns = fmax(1, ceil(blip->distance / blip->speed));
        site->raid_force += blip->mass * ARMED_SHARE * level;
    }
}

void step_sites(Bot *bot)
{
    const View *view = bot->view;

    bot->sites = g_new0(Site, view->planet_count + 1);
    bot->colonies = g_ptr_array_new();
    bot->horizon = g_ptr_array_new();
    add_planets(bot);
    for (guint i = 0; i < bot->groups->len; i++)
        add_own_group(bot, &g_array_index(bot->groups, Group, i));
    for (int race = 0; race < view->race_count; race++)
        add_other_race(bot, race);
    for (guint i = 0; i < view->battles->len; i++) {
        const SeenBattle *battle = &g_array_index(view->battles, SeenBattle, i);

        if (!view_planet(view, battle->planet))
            add_battle(bot, battle);
    }
    add_raids(bot);
}

void sites_clear(Bot *bot)
{
    for (Site *site = bot->sites + 1; site <= bot->sites + bot->view->planet_count; site++) {
        for (Role role = 0; role < ROLES; role++)
            g_clear_pointer(&site->groups[role], g_ptr_array_unref);
        g_clear_pointer(&site->foes, g_array_unref);
    }
    g_free(bot->sites);
    g_ptr_array_unref(bot->colonies);
    g_ptr_array_unref(bot->horizon);
}
