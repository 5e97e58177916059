/* Whom a bot wants to fight: a race that runs away with the game, or else one neighbour. */
#include "politics.h"

/* A leader has so many times the bot's weight; and under a treaty, so much more of a victory. */
#define LEAD 1.3
#define TREATY_PATIENCE 0.05

/* It breaks a treaty for gain only with so many times the edge that it wants for any war. */
#define TEMPTATION 1.4

/* It starts no war while it fights a race with this part of its own strength. */
#define REAL_WAR 0.3

/* Until then, nobody has much of a navy. */
enum { TURNS_TO_ARM = 20 };

static double weight_of(const Court *court, int race)
{
    return fmax(people_of(court, race), backers_of(court, race));
}

static gboolean is_ally(const Court *court, int race)
{
    const Treaty *pledge = vote_pledge(court);

    return pledge && treaty_has_party(pledge, race) &&
           (pledge->terms.ring || pledge->terms.vote == court->self);
}

static int heaviest(const Court *court, double (*weigh)(const Court *, int race))
{
    int leader = NO_RACE;
    double most = LEAD * people_of(court, court->self);

    FOR_EACH_RIVAL (race, court) {
        double patience = treaty_among(court->binding, race) ? TREATY_PATIENCE : 0;
        double weight = weigh(court, race);

        if (weight > most && weight >= (court->trait[ALARM] + patience) * court->needed &&
            !is_ally(court, race)) {
            leader = race;
            most = weight;
        }
    }
    return leader;
}

/* A race could else hide behind a dwarf by lending it its votes for a turn. */
static int find_leader(const Court *court)
{
    int by_people = heaviest(court, people_of);

    return by_people != NO_RACE ? by_people : heaviest(court, weight_of);
}

/* The strength that a race could build, from what everybody knows. */
static double war_potential(const Court *court, int race)
{
    const Standing *standing = &court->view->races[race].standing;

    return (standing->industry + standing->population / 3) *
           (standing->tech[WEAPONS] + standing->tech[SHIELDS]);
}

static gboolean is_defenceless(const Court *court, int race)
{
    return court->view->turn >= TURNS_TO_ARM && seems_unarmed(court, race) &&
           !seems_unarmed(court, court->self);
}

static double edge_over(const Court *court, int race)
{
    double edge = war_potential(court, court->self) / fmax(war_potential(court, race), 1);

    return fmin(is_defenceless(court, race) ? 2 * edge : edge, EDGE_MAX);
}

static gboolean is_fighting(const Court *court, int race)
{
    return !court->bot->peace[race] && court->relations[race].clashed;
}

static gboolean has_a_war_on(const Court *court)
{
    FOR_EACH_RIVAL (race, court)
        if (is_fighting(court, race) &&
            war_potential(court, race) > REAL_WAR * war_potential(court, court->self))
            return TRUE;
    return FALSE;
}

static gboolean ends_soon(const Court *court, const Treaty *treaty)
{
    return treaty->terms.until && treaty->terms.until <= court->view->turn + TURNS_TO_RENEW;
}

gboolean can_wait_out(const Court *court, int race)
{
    FOR_EACH (const Treaty, treaty, court->binding)
        if (treaty_has_party(treaty, race) && !ends_soon(court, treaty))
            return FALSE;
    return TRUE;
}

/* How many times the usual edge its treaties with a race make it ask for. One that has outlived the
 * bot's own TERM protects no better than one that has run out. */
static double scruple_towards(const Court *court, int race)
{
    double scruple = 1;

    FOR_EACH (const Treaty, treaty, court->binding) {
        if (!treaty_has_party(treaty, race) || ends_soon(court, treaty))
            continue;
        int age = court->view->turn - in_force_since(treaty);

        if (has_vote(&treaty->terms) || age < court->trait[LOYALTY])
            return INFINITY;
        if (age < court->trait[TERM])
            scruple = TEMPTATION;
    }
    return scruple;
}

/* 0 for a race that it would not attack. A war that is under way goes before a new one. */
static double appeal_of(const Court *court, int race, gboolean busy)
{
    double edge = edge_over(court, race) / scruple_towards(court, race);
    double appeal = court->relations[race].near * edge;
    gboolean fighting = is_fighting(court, race);

    if ((busy && !fighting) || treaty_among(court->pending, race) || is_ally(court, race))
        return 0;
    if (edge * (fighting ? 1.25 : 1) <= court->trait[CAUTION])
        return 0;
    return appeal * (fighting ? 2 : 1) * (is_traitor(court, race) ? 2 : 1);
}

void aims_choose(Court *court)
{
    double most = 0;

    if (court->bot->rules->teams)
        return;
    court->leader = find_leader(court);
    if (court->leader != NO_RACE && is_neighbour(court, court->leader))
        return;
    gboolean busy = has_a_war_on(court);

    FOR_EACH_RIVAL (race, court) {
        double appeal = appeal_of(court, race, busy);

        if (appeal > most) {
            court->quarry = race;
            most = appeal;
        }
    }
}

Message *objection_to_leader(const Court *court, int race)
{
    if (race != court->leader)
        return NULL;
    double percent = percent_of_all(court, weight_of(court, race));

    if (backers_of(court, race) > 1.01 * people_of(court, race))
        return message_of("You got %.0f%% of all votes at the last count, and somebody has to "
                          "stop you.",
                          percent);
    return message_of("You have %.0f%% of all people, and somebody has to stop you.", percent);
}

Message *objection_to_aims(const Court *court, int race)
{
    if (race != court->quarry || race == court->leader)
        return objection_to_leader(court, race);
    if (is_defenceless(court, race))
        return message_of("I want your planets, and I see no navy that could keep them.");
    return message_of("I want your planets, and think that I can take them: my industry is %.0f, "
                      "and yours %.0f.",
                      court->view->own->standing.industry,
                      court->view->races[race].standing.industry);
}
