/* What other races' bombers could do to a bot's planets, if their owners declared war now. */
#include "politics.h"

/* A blip no heavier than this is taken for a scout; of a heavier one, this much for guns. */
#define SCOUT_MASS 5
#define GUN_SHARE 0.3

/* Of the bot's people. */
#define MORTAL 0.15

/* Bombing power that one race has over a planet, or on its way there. */
typedef struct {
    int race, planet;
    double power;
    gboolean in_orbit;
} Threat;

static void add_bombers(const Court *court, int race, GArray *threats)
{
    const KnownRace *known = &court->view->races[race];

    FOR_EACH_IN (const SeenGroup, group, known->groups) {
        if (view_planet(court->view, group->planet)->owner != court->self)
            continue;
        Squad squad = squad_of_seen(known, group);
        Group ships = squad_ship(&squad);

        ships.ships = group->ships;
        Threat threat = {race, group->planet,
                         group_bombing_power(court->bot->rules, &squad.type, &ships), TRUE};

        if (threat.power > 0)
            g_array_append_val(threats, threat);
    }
}

/* The radar shows no owner. The bot blames the race whose planet the ships have just left, unless a
 * fight or a bombing there shows that others have been about. */
static int sender_of(const Court *court, const IncomingGroup *blip)
{
    const SeenPlanet *origin = view_planet(court->view, blip->from);

    if (!origin || origin->owner == court->self)
        return NO_RACE;
    Point to = view_position(court->view, blip->planet);
    double flown =
        torus_distance(court->view->size, origin->x, origin->y, to.x, to.y) - blip->distance;

    if (flown > 1.5 * blip->speed)
        return NO_RACE;
    FOR_EACH_IN (const SeenBattle, battle, court->view->battles)
        if (battle->planet == blip->from)
            return NO_RACE;
    FOR_EACH_IN (const Bombing, bombing, court->view->bombings)
        if (bombing->planet == blip->from)
            return NO_RACE;
    return origin->owner;
}

static void add_blips(const Court *court, GArray *threats)
{
    FOR_EACH_IN (const IncomingGroup, blip, court->view->incoming) {
        int race = blip->mass > SCOUT_MASS ? sender_of(court, blip) : NO_RACE;

        if (race == NO_RACE)
            continue;
        double weapons = court->view->races[race].standing.tech[WEAPONS];
        Threat threat = {race, blip->planet, blip->mass * GUN_SHARE * weapons, FALSE};

        g_array_append_val(threats, threat);
    }
}

static int by_race_and_planet(const void *first, const void *second)
{
    const Threat *a = first, *b = second;

    return a->race != b->race ? a->race - b->race : a->planet - b->planet;
}

/* Keeps the planets with the most deaths first. */
static void add_deaths(Relation *relation, Target target)
{
    int place = MIN(relation->menaced, PLANETS_NAMED);

    relation->menace += target.deaths;
    relation->menaced++;
    for (; place > 0 && relation->targets[place - 1].deaths < target.deaths; place--)
        if (place < PLANETS_NAMED)
            relation->targets[place] = relation->targets[place - 1];
    if (place < PLANETS_NAMED)
        relation->targets[place] = target;
}

void menace_measure(Court *court)
{
    g_autoptr(GArray) threats = g_array_new(FALSE, FALSE, sizeof(Threat));
    double power = 0, overhead = 0;

    FOR_EACH_RIVAL (race, court)
        add_bombers(court, race, threats);
    add_blips(court, threats);
    g_array_sort(threats, by_race_and_planet);
    FOR_EACH_IN (const Threat, threat, threats) {
        Relation *relation = &court->relations[threat->race];
        gboolean last = threat == &g_array_index(threats, Threat, threats->len - 1);

        power += threat->power;
        overhead += threat->in_orbit ? threat->power : 0;
        relation->inbound |= !threat->in_orbit;

        if (!last && by_race_and_planet(threat, threat + 1) == 0)
            continue;
        double people = view_planet(court->view, threat->planet)->population;

        add_deaths(relation, (Target){threat->planet, fmin(power, people)});
        relation->overhead += fmin(overhead, people);
        power = overhead = 0;
    }
}

static double menace_share(const Court *court, int race)
{
    return clamp_to_unit(court->relations[race].menace / fmax(people_of(court, court->self), 1));
}

gboolean menace_is_mortal(const Court *court, int race)
{
    return menace_share(court, race) >= MORTAL;
}

gboolean menace_is_doubtful(const Court *court, int race)
{
    return court->relations[race].overhead <=
           court->trait[TOLERANCE] * people_of(court, court->self);
}

static Message *targets_message(const Relation *relation)
{
    Message *planets = message_new();

    for (int i = 0; i < MIN(relation->menaced, PLANETS_NAMED); i++)
        say_plain(planets, "#%d", relation->targets[i].planet);
    if (relation->menaced > PLANETS_NAMED)
        say_counted(planets, "%d more", relation->menaced - PLANETS_NAMED,
                    relation->menaced - PLANETS_NAMED);
    return message_list(planets, LIST_AND);
}

Message *objection_to_bombers(const Court *court, int race)
{
    const Relation *relation = &court->relations[race];
    double percent = round(100 * menace_share(court, race));

    if (menace_share(court, race) <= court->trait[TOLERANCE])
        return NULL;
    if (!relation->inbound)
        return message_of("Your guns are over %p, and could kill %.0f%% of my people in a turn.",
                          targets_message(relation), percent);
    if (relation->overhead == 0)
        return message_of("Ships from your planets are bound for %p. If they are bombers, they "
                          "could kill some %.0f%% of my people in a turn.",
                          targets_message(relation), percent);
    return message_of("Your guns are over my planets, and more ships are coming from yours. At %p "
                      "they could kill some %.0f%% of my people in a turn.",
                      targets_message(relation), percent);
}
