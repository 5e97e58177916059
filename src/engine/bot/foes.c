/* The ships of other races: those in sight, those remembered and those on the radar. */
#include "galaxy/engine/memory.h"
#include "steps.h"

/* A blip no heavier than this is taken for a scout. */
#define SCOUT_MASS 3

/* Ships that were seen longer ago than so many turns tell nothing of their race's navy. */
#define TURNS_OF_NEWS 6

/* After so many turns, it takes ships that have a drive to have left. */
#define TURNS_IN_PLACE 5

/* What the bot knows of one race's ships. */
typedef struct {
    double force; /* of its warships */
    double cover; /* ships without shields */
} Navy;

typedef struct {
    Bot *bot;
    Navy *navies;
    double strength, defence; /* of all armed ships; and the sum of their defences by that */
} Census;

static void add_squad(Site *site, const Squad *squad)
{
    if (!site->foes)
        site->foes = g_array_new(FALSE, FALSE, sizeof(Squad));
    g_array_append_val(site->foes, *squad);
}

static double squad_strength(const Squad *squad)
{
    return squad->type.guns > 0 ? (double)squad->ships * ship_strength(&squad->type, squad->tech)
                                : 0;
}

static void count_squad(Census *census, Site *site, int race, const Squad *squad)
{
    const Rules *rules = census->bot->rules;
    double strength = squad_strength(squad);
    Group ship = squad_ship(squad);

    if (squad->type.part[SHIELDS] == 0 && squad->ships > 1 && squad->type.part[CARGO] == 0)
        census->navies[race].cover += (double)squad->ships;
    if (strength == 0)
        return;
    census->strength += strength;
    census->defence += strength * group_defence(rules, &squad->type, &ship);
    if (squad->type.part[DRIVE] > 0) {
        census->navies[race].force += strength;
        site->reach = fmax(site->reach, group_speed(rules, &squad->type, &ship));
    }
}

static void add_ships(Census *census, Site *site, int race, Squad squad)
{
    const View *view = census->bot->view;
    gboolean enemy = bot_is_enemy(census->bot, race);

    if (!enemy && view->own->team != NO_TEAM && view->races[race].team == view->own->team)
        return;
    if (site->age <= TURNS_OF_NEWS)
        count_squad(census, site, race, &squad);
    if (enemy || site->own)
        add_squad(site, &squad);
    if (enemy)
        site->foe_force += squad_strength(&squad);
    else if (site->age <= 1 && (site->own || squad.type.part[DRIVE] > 0))
        site->parked_force += squad_strength(&squad);
}

static void add_seen(Census *census, int race)
{
    const Bot *bot = census->bot;
    const KnownRace *known = &bot->view->races[race];

    /* A player's stance may not yet answer the other's. */
    gboolean hostile = bot->mandate != OWN_SEAT && race != bot->view->reader &&
                       view_was_hostile(bot->view, race, bot->view->turn - TURNS_OF_CAUTION);

    FOR_EACH_IN (const SeenGroup, group, known->groups) {
        Site *site = &bot->sites[group->planet];

        site->shunned |= hostile && g_array_index(known->types, ShipType, group->type).guns > 0;
        site->contested |= group->cargo == COL;
        add_ships(census, site, race, squad_of_seen(known, group));
    }
}

/* Where its scout was shot down, the bot takes a planet that it knows no owner of for an average
 * one of the race whose guns are there. */
static void guess_owner(const Bot *bot, Site *site, int race)
{
    const Standing *standing = &bot->view->races[race].standing;

    if (site->owner != NO_RACE || standing->planets == 0 || (site->seen && site->seen->size == 0))
        return;
    site->owner = race;
    site->population =
        fmin(standing->population / standing->planets, site->seen ? site->seen->size : INFINITY);
}

static void add_remembered(Census *census, Site *site)
{
    const Bot *bot = census->bot;
    Recollection last;

    if (!view_recall(bot->view, site->number, &last))
        return;
    FOR_EACH_RECALLED (group, bot->view, last.sighting) {
        if (group->type.part[DRIVE] > 0 && site->age > TURNS_IN_PLACE)
            continue;
        add_ships(census, site, group->race, squad_of_remembered(group));
        if (group->type.guns > 0 && bot_is_enemy(bot, group->race) &&
            last.sighting->ships_turn > last.sighting->planet_turn)
            guess_owner(bot, site, group->race);
    }
}

/* The radar gives only a mass. It is taken for middling ships, at the best levels of any enemy. */
static Squad raiders(const Bot *bot, double mass)
{
    double ships = ceil(mass / 60), each = mass / ships;
    Squad squad = {THEIRS,
                   {.guns = 5, .part = {0.3 * each, 0.13 * each, 0.3 * each}},
                   (gint64)ships,
                   .tech[DRIVE] = 1};

    for (int race = 0; race < bot->view->race_count; race++)
        if (!bot->view->races[race].dead && bot_is_enemy(bot, race))
            for (Tech tech = WEAPONS; tech <= SHIELDS; tech++)
                squad.tech[tech] =
                    fmax(squad.tech[tech], bot->view->races[race].standing.tech[tech]);
    return squad;
}

static void add_raids(Bot *bot)
{
    g_autofree double *masses = g_new0(double, bot->view->planet_count + 1);

    FOR_EACH_IN (const IncomingGroup, blip, bot->view->incoming) {
        if (blip->mass <= SCOUT_MASS || blip->speed <= 0)
            continue;
        if (masses[blip->planet] == 0)
            bot->sites[blip->planet].raid_turns = fmax(1, ceil(blip->distance / blip->speed));
        masses[blip->planet] += blip->mass;
    }
    FOR_EACH (Site, colony, bot->colonies) {
        if (masses[colony->number] == 0)
            continue;
        Squad squad = raiders(bot, masses[colony->number]);

        colony->raid_force = squad_strength(&squad);
        if (colony->raid_force > 0)
            add_squad(colony, &squad);
    }
}

void step_foes(Bot *bot)
{
    g_autofree Navy *navies = g_new0(Navy, bot->view->race_count);
    Census census = {.bot = bot, .navies = navies};

    for (int race = 0; race < bot->view->race_count; race++)
        add_seen(&census, race);
    if (bot->mandate == CHORES)
        return;
    FOR_EACH (Site, site, bot->horizon)
        add_remembered(&census, site);
    add_raids(bot);
    FOR_EACH_OF (const Navy, navy, navies, bot->view->race_count) {
        bot->rival_force = fmax(bot->rival_force, navy->force);
        bot->rival_cover = fmax(bot->rival_cover, navy->cover);
    }
    bot->rival_defence = census.strength > 0 ? census.defence / census.strength : 0;
}
