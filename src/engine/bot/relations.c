/* What a bot can tell of the other races. Stances are secret, so it judges by deeds. */
#include "politics.h"

enum { TURNS_OF_A_CLASH = 4, TURNS_OF_A_SIGHTING = 10 };

/* An armed ship no heavier than this is a scout, and proves neither strength nor friendship. */
#define TOKEN_MASS 5

/* A navy with less mass than this for each of the people is none: a third of a turn's building. */
#define LEAST_NAVY 0.03

/* People count half at the distance that a warship flies in about two turns, for each level. */
#define NEAR 12

static gboolean is_warship(const ShipType *type)
{
    return type->guns > 0 && type_mass(type) > TOKEN_MASS;
}

static void judge_battle(Court *court, const SeenBattle *battle)
{
    const BattleGroup *groups = (const BattleGroup *)battle->groups->data;
    gboolean armed = FALSE;

    FOR_EACH_IN (const BattleGroup, group, battle->groups)
        armed |= group->race == court->self && group->type.guns > 0;
    FOR_EACH_IN (const Shot, shot, battle->shots) {
        int race = groups[shot->shooter].race;

        if (groups[shot->target].race == court->self && (court->bot->peace[race] || !armed))
            court->relations[race].shot = TRUE;
    }
}

/* For each planet, whether any gun there would have hurt the bot last turn. */
static gboolean *exposed_at(const Bot *bot)
{
    gboolean *exposed = g_new0(gboolean, bot->view->planet_count + 1);

    FOR_EACH_IN (const Group, group, bot->groups)
        if (group->state == IN_ORBIT && bot_type(bot, group)->part[SHIELDS] == 0)
            exposed[group->planet] = TRUE;
    FOR_EACH_IN (const Planet, planet, bot->planets)
        exposed[planet->number] = TRUE;
    FOR_EACH_IN (const SeenBattle, battle, bot->view->battles)
        exposed[battle->planet] = FALSE;
    return exposed;
}

/* Ships are built after the battles, so those of the type that a planet makes have spared nobody.
 */
static void judge_ships(Court *court, int race, const gboolean *exposed)
{
    const KnownRace *known = &court->view->races[race];
    Relation *relation = &court->relations[race];

    FOR_EACH_IN (const SeenGroup, group, known->groups) {
        const ShipType *type = &g_array_index(known->types, ShipType, group->type);
        const SeenProduct *making = &view_planet(court->view, group->planet)->making;

        if (!is_warship(type))
            continue;
        relation->navy += (double)group->ships * type_mass(type);
        relation->spared |= exposed[group->planet] && !(making->kind == PRODUCT_SHIP &&
                                                        g_str_equal(making->name, type->name));
    }
}

static void judge_self(Court *court)
{
    Relation *self = &court->relations[court->self];

    self->people = people_of(court, court->self);
    FOR_EACH_IN (const Group, group, court->bot->groups) {
        const ShipType *type = bot_type(court->bot, group);

        if (is_warship(type) && type->part[DRIVE] > 0)
            self->navy += (double)group->ships * type_mass(type);
    }
}

static void add_people(Court *court, int owner, const SeenPlanet *planet)
{
    const Bot *bot = court->bot;

    if (owner == NO_RACE || owner == court->self)
        return;
    double distance = view_distance_from_home(court->view, planet->number);
    double remoteness = distance / (NEAR * bot->race->tech[DRIVE]);

    court->relations[owner].people += planet->population;
    if (distance <= race_range(bot->rules, bot->race))
        court->relations[owner].near += planet->population / (1 + remoteness * remoteness);
}

static void recall(Court *court, int planet)
{
    Recollection last;

    if (!view_recall(court->view, planet, &last))
        return;
    if (last.planet)
        add_people(court, last.holder, last.planet);
    if (court->view->turn - last.sighting->ships_turn <= TURNS_OF_A_SIGHTING)
        FOR_EACH_RECALLED (group, court->view, last.sighting)
            if (is_warship(&group->type))
                court->relations[group->race].navy +=
                    (double)group->ships * type_mass(&group->type);
}

void relations_measure(Court *court)
{
    const View *view = court->view;
    const Memory *memory = view_memory(view);
    g_autofree gboolean *exposed = exposed_at(court->bot);

    FOR_EACH_IN (const SeenBattle, battle, view->battles)
        judge_battle(court, battle);
    FOR_EACH_IN (const Bombing, bombing, view->bombings)
        court->relations[bombing->attacker].bombed |= bombing->owner == court->self;
    FOR_EACH_RIVAL (race, court)
        judge_ships(court, race, exposed);
    judge_self(court);
    FOR_EACH_IN (const SeenPlanet, planet, view->planets)
        add_people(court, planet->owner, planet);
    FOR_EACH_IN (const RememberedPlace, place, memory->places)
        recall(court, place->planet);
    FOR_EACH_IN (const Clash, clash, memory->clashes)
        court->relations[clash->race].clashed = view->turn - clash->turn < TURNS_OF_A_CLASH;
}

gboolean is_neighbour(const Court *court, int race)
{
    const Relation *relation = &court->relations[race];

    return relation->near > 0 || relation->shot || relation->bombed;
}

gboolean seems_unarmed(const Court *court, int race)
{
    const Relation *relation = &court->relations[race];

    return relation->navy < LEAST_NAVY * fmax(relation->people, 1);
}
