/* Peace, war and votes. Stances are secret, so the bot judges by deeds. */
#include "mind.h"

typedef struct {
    gboolean spared; /* its guns were at a planet where they could have hurt the bot */
    gboolean shot;   /* it fired at the bot's ships unprovoked */
    gboolean bombed;
} Conduct;

static void judge_battle(const Mind *mind, const SeenBattle *battle, Conduct *conduct)
{
    const BattleGroup *groups = (const BattleGroup *)battle->groups->data;
    int self = mind->view->reader;
    gboolean armed = FALSE;

    for (guint i = 0; i < battle->groups->len; i++)
        armed |= groups[i].race == self && groups[i].type.guns > 0;
    for (guint i = 0; i < battle->shots->len; i++) {
        Shot shot = g_array_index(battle->shots, Shot, i);
        int race = groups[shot.shooter].race;

        if (groups[shot.target].race == self && (mind->peace[race] || !armed))
            conduct[race].shot = TRUE;
    }
}

/* For each planet, whether any gun there would have hurt the bot last turn. */
static gboolean *exposed_at(const Mind *mind)
{
    gboolean *exposed = g_new0(gboolean, mind->view->planet_count + 1);

    for (guint i = 0; i < mind->groups->len; i++) {
        const Group *group = &g_array_index(mind->groups, Group, i);

        if (group->state == IN_ORBIT && mind_type(mind, group)->part[SHIELDS] == 0)
            exposed[group->planet] = TRUE;
    }
    for (guint i = 0; i < mind->planets->len; i++)
        exposed[g_array_index(mind->planets, Planet, i).number] = TRUE;
    for (guint i = 0; i < mind->view->battles->len; i++)
        exposed[g_array_index(mind->view->battles, SeenBattle, i).planet] = FALSE;
    return exposed;
}

/* Ships are built after the battles, so those of the type that a planet makes prove nothing. */
static gboolean has_spared(const Mind *mind, const KnownRace *race, const gboolean *exposed)
{
    for (guint i = 0; i < race->groups->len; i++) {
        const SeenGroup *group = &g_array_index(race->groups, SeenGroup, i);
        const ShipType *type = &g_array_index(race->types, ShipType, group->type);
        const SeenProduct *making = &view_planet(mind->view, group->planet)->making;

        if (type->guns > 0 && exposed[group->planet] &&
            !(making->kind == PRODUCT_SHIP && g_str_equal(making->name, type->name)))
            return TRUE;
    }
    return FALSE;
}

static Conduct *judge(const Mind *mind)
{
    const View *view = mind->view;
    Conduct *conduct = g_new0(Conduct, view->race_count);
    g_autofree gboolean *exposed = exposed_at(mind);

    for (guint i = 0; i < view->battles->len; i++)
        judge_battle(mind, &g_array_index(view->battles, SeenBattle, i), conduct);
    for (guint i = 0; i < view->bombings->len; i++) {
        const Bombing *bombing = &g_array_index(view->bombings, Bombing, i);

        conduct[bombing->attacker].bombed |= bombing->owner == view->reader;
    }
    for (int race = 0; race < view->race_count; race++)
        conduct[race].spared = has_spared(mind, &view->races[race], exposed);
    return conduct;
}

static gboolean is_neighbour(const KnownRace *race, const Conduct *conduct)
{
    return race->planets->len > 0 || conduct->shot || conduct->bombed;
}

static gboolean shows_guns(const KnownRace *race)
{
    for (guint i = 0; i < race->types->len; i++)
        if (g_array_index(race->types, ShipType, i).guns > 0)
            return TRUE;
    return FALSE;
}

static gboolean wants_peace(Mind *mind, int race, const Conduct *conduct)
{
    const KnownRace *own = mind->view->own, *other = &mind->view->races[race];
    gboolean peace = mind->peace[race];

    if (own->team != NO_TEAM)
        return other->team == own->team;
    mind->state[GOODWILL] = conduct->spared && !conduct->shot && !conduct->bombed;
    mind->state[SHOT] = conduct->shot;
    mind->state[BOMBED] = conduct->bombed;
    mind->state[MIGHT] = against(other->standing.population, own->standing.population);
    mind->state[NEIGHBOUR] = is_neighbour(other, conduct);
    mind->state[UNARMED] = other->planets->len > 0 && !shows_guns(other);
    mind->state[RUNAWAY] = nearness_to_victory(mind, race);
    return mind_choose(mind, peace ? AT_PEACE : AT_WAR) == CHANGE ? !peace : peace;
}

/* The most populous race, or the most populous of those that the bot is at peace with; else itself.
 */
static int largest(const Mind *mind, gboolean of_friends)
{
    const View *view = mind->view;
    int best = view->reader;
    double most = 0;

    for (int race = 0; race < view->race_count; race++) {
        if (view->races[race].dead || (of_friends && !mind->peace[race]) ||
            view->races[race].standing.population <= most)
            continue;
        best = race;
        most = view->races[race].standing.population;
    }
    return best;
}

/* Votes are secret, but everybody sees how many a race has received. */
static void measure_pact(Mind *mind, int friend)
{
    const View *view = mind->view;
    double own = population_votes(mind->rules, view->own->standing.population);
    double theirs = population_votes(mind->rules, view->races[friend].standing.population);
    double given = view->own->standing.votes - (mind->race->vote == view->reader ? own : 0);

    if (friend == view->reader || view->votes <= 0)
        return;
    mind->state[PACT] = unit((own + theirs) / view->votes);
    mind->state[BACKED] = mind->rules->alliances && given >= 0.95 * theirs;
}

static void vote(Mind *mind)
{
    int self = mind->view->reader, friend = largest(mind, TRUE);

    measure_pact(mind, friend);

    Ballot ballot = mind_choose(mind, VOTE);
    int race = ballot == FOR_SELF ? self : ballot == FOR_FRIEND ? friend : largest(mind, FALSE);

    if (race != mind->race->vote)
        mind_say(mind, "V %s", mind->view->races[race].name);
}

void step_politics(Mind *mind)
{
    const View *view = mind->view;
    g_autofree Conduct *conduct = judge(mind);
    int fronts = 0;

    for (int race = 0; race < view->race_count; race++)
        fronts += mind_is_enemy(mind, race) && is_neighbour(&view->races[race], &conduct[race]);
    for (int race = 0; race < view->race_count; race++) {
        mind->state[FRONTS] = against(fronts, 2);
        if (race == view->reader || view->races[race].dead ||
            wants_peace(mind, race, &conduct[race]) == mind->peace[race])
            continue;
        mind->peace[race] = !mind->peace[race];
        fronts += is_neighbour(&view->races[race], &conduct[race]) * (mind->peace[race] ? -1 : 1);
        mind_say(mind, "%c %s", mind->peace[race] ? 'A' : 'W', view->races[race].name);
    }
    if (!mind->rules->teams)
        vote(mind);
}
