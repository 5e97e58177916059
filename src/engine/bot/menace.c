/* What other races' bombers could do to a bot's planets, if their owners declared war now. */
#include "politics.h"

/* A blip no heavier than this is taken for a scout; of a heavier one, this much for guns. */
#define SCOUT_MASS 5
#define GUN_SHARE 0.3

static void add_menace(Relation *relation, int planet, double power)
{
    relation->menace += power;
    for (int i = 0; i < MIN(relation->menaced, PLANETS_NAMED); i++)
        if (relation->planets[i] == planet)
            return;
    if (relation->menaced < PLANETS_NAMED)
        relation->planets[relation->menaced] = planet;
    relation->menaced++;
}

static void add_bombers(Court *court, int race)
{
    const KnownRace *known = &court->view->races[race];

    FOR_EACH_IN (const SeenGroup, group, known->groups) {
        Squad squad = squad_of_seen(known, group);
        Group ship = squad_ship(&squad);

        ship.ships = group->ships;
        if (squad.type.guns > 0 && view_planet(court->view, group->planet)->owner == court->self)
            add_menace(&court->relations[race], group->planet,
                       group_bombing_power(court->bot->rules, &squad.type, &ship));
    }
}

/* The radar shows no owner. The bot blames the race whose planet the ships left, if it sees that
 * now and no third race has guns there. */
static int sender_of(const Court *court, const IncomingGroup *blip)
{
    const SeenPlanet *origin = view_planet(court->view, blip->from);

    if (!origin || origin->owner == court->self)
        return NO_RACE;
    FOR_EACH_IN (const SeenBattle, battle, court->view->battles)
        if (battle->planet == blip->from)
            return NO_RACE;
    return origin->owner;
}

void menace_measure(Court *court)
{
    FOR_EACH_RIVAL(race, court)
    add_bombers(court, race);
    FOR_EACH_IN (const IncomingGroup, blip, court->view->incoming) {
        int race = blip->mass > SCOUT_MASS ? sender_of(court, blip) : NO_RACE;

        if (race != NO_RACE)
            add_menace(&court->relations[race], blip->planet,
                       blip->mass * GUN_SHARE * court->view->races[race].standing.tech[WEAPONS]);
    }
}

double menace_share(const Court *court, int race)
{
    return clamp_to_unit(court->relations[race].menace / fmax(people_of(court, court->self), 1));
}

Message *objection_to_bombers(const Court *court, int race)
{
    const Relation *relation = &court->relations[race];

    if (menace_share(court, race) <= court->trait[TOLERANCE])
        return NULL;
    Message *planets = message_new();

    for (int i = 0; i < MIN(relation->menaced, PLANETS_NAMED); i++)
        say_plain(planets, "#%d", relation->planets[i]);
    if (relation->menaced > PLANETS_NAMED)
        say(planets, "others");
    return message_of("Your ships are over or bound for my planets (%p), and by my reckoning "
                      "could kill %.0f%% of my people in a turn.",
                      message_list(planets, LIST_AND), ceil(100 * menace_share(court, race)));
}
