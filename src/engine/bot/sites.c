/* The view, arranged by planet. */
#include "galaxy/engine/memory.h"
#include "steps.h"

#include <string.h>

/* How many planets of others a bot thinks about, at least and for each of its own. */
enum { HORIZON = 60, HORIZON_A_PLANET = 4 };

/* For so many turns, chores keep away from a planet where guns were seen; and from one that was
 * wiped out unseen, which bombers soon leave. */
enum { TURNS_OF_CAUTION = 10, TURNS_AFTER_BOMBS = 3 };

/* A blip no heavier than this is taken for a scout; of a heavier one, this much for arms. */
#define SCOUT_MASS 3
#define ARMED_SHARE 0.6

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
    site->shunned =
        (last.guarded && site->age <= TURNS_OF_CAUTION) ||
        (last.sighting->planet_turn > last.sighting->ships_turn && site->age <= TURNS_AFTER_BOMBS);
    site->owner = last.holder;
    site->population = last.holder == NO_RACE ? 0 : last.planet->population;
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
        if (bot->mandate == CHORES)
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
    if (role == WARSHIPS)
        bot->force += strength;
    if (role == SETTLERS && group->cargo == EMP)
        site->settlers += ships * group_capacity(bot->rules, type, group);
    if (group->state == IN_ORBIT && site->age == 0 && !group_is_spoken_for(bot, group)) {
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

    /* A player's stance may not yet answer the other's. */
    gboolean hostile = bot->mandate != OWN_SEAT && race != bot->view->reader &&
                       view_was_hostile(bot->view, race, bot->view->turn - TURNS_OF_CAUTION);

    FOR_EACH_IN (const SeenGroup, group, known->groups) {
        Site *site = &bot->sites[group->planet];

        site->shunned |= hostile && g_array_index(known->types, ShipType, group->type).guns > 0;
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
    FOR_EACH_IN (const BattleGroup, group, battle->groups) {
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
    FOR_EACH_IN (const IncomingGroup, blip, view->incoming) {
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
    FOR_EACH_IN (Group, group, bot->groups)
        add_own_group(bot, group);
    for (int race = 0; race < view->race_count; race++)
        add_other_race(bot, race);
    FOR_EACH_IN (const SeenBattle, battle, view->battles)
        if (!view_planet(view, battle->planet))
            add_battle(bot, battle);
    add_raids(bot);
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
