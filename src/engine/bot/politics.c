/* Peace, war and votes. Stances are secret, so the bot judges by deeds. */
#include "steps.h"

typedef struct {
    gboolean spared; /* its guns were at a planet where they could have hurt the bot */
    gboolean shot;   /* it fired at the bot's ships unprovoked */
    gboolean bombed;
} Conduct;

static void judge_battle(const Bot *bot, const SeenBattle *battle, Conduct *conduct)
{
    const BattleGroup *groups = (const BattleGroup *)battle->groups->data;
    int self = bot->view->reader;
    gboolean armed = FALSE;

    FOR_EACH_IN (const BattleGroup, group, battle->groups)
        armed |= group->race == self && group->type.guns > 0;
    FOR_EACH_IN (const Shot, shot, battle->shots) {
        int race = groups[shot->shooter].race;

        if (groups[shot->target].race == self && (bot->peace[race] || !armed))
            conduct[race].shot = TRUE;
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

/* Ships are built after the battles, so those of the type that a planet makes prove nothing. */
static gboolean has_spared(const Bot *bot, const KnownRace *race, const gboolean *exposed)
{
    FOR_EACH_IN (const SeenGroup, group, race->groups) {
        const ShipType *type = &g_array_index(race->types, ShipType, group->type);
        const SeenProduct *making = &view_planet(bot->view, group->planet)->making;

        if (type->guns > 0 && exposed[group->planet] &&
            !(making->kind == PRODUCT_SHIP && g_str_equal(making->name, type->name)))
            return TRUE;
    }
    return FALSE;
}

static Conduct *judge(const Bot *bot)
{
    const View *view = bot->view;
    Conduct *conduct = g_new0(Conduct, view->race_count);
    g_autofree gboolean *exposed = exposed_at(bot);

    FOR_EACH_IN (const SeenBattle, battle, view->battles)
        judge_battle(bot, battle, conduct);
    FOR_EACH_IN (const Bombing, bombing, view->bombings)
        conduct[bombing->attacker].bombed |= bombing->owner == view->reader;
    for (int race = 0; race < view->race_count; race++)
        conduct[race].spared = has_spared(bot, &view->races[race], exposed);
    return conduct;
}

static gboolean is_neighbour(const KnownRace *race, const Conduct *conduct)
{
    return race->planets->len > 0 || conduct->shot || conduct->bombed;
}

static gboolean shows_guns(const KnownRace *race)
{
    FOR_EACH_IN (const ShipType, type, race->types)
        if (type->guns > 0)
            return TRUE;
    return FALSE;
}

static gboolean wants_peace(Bot *bot, int race, const Conduct *conduct)
{
    const KnownRace *own = bot->view->own, *other = &bot->view->races[race];
    gboolean peace = bot->peace[race];

    if (own->team != NO_TEAM)
        return other->team == own->team;
    bot->state[GOODWILL] = conduct->spared && !conduct->shot && !conduct->bombed;
    bot->state[SHOT] = conduct->shot;
    bot->state[BOMBED] = conduct->bombed;
    bot->state[MIGHT] = share_against(other->standing.population, own->standing.population);
    bot->state[NEIGHBOUR] = is_neighbour(other, conduct);
    bot->state[UNARMED] = other->planets->len > 0 && !shows_guns(other);
    bot->state[RUNAWAY] = nearness_to_victory(bot, race);
    return bot_choose(bot, peace ? AT_PEACE : AT_WAR) == CHANGE ? !peace : peace;
}

/* The most populous race, or the most populous of those that the bot is at peace with; else itself.
 */
static int largest(const Bot *bot, gboolean of_friends)
{
    const View *view = bot->view;
    int best = view->reader;
    double most = 0;

    for (int race = 0; race < view->race_count; race++) {
        if (view->races[race].dead || (of_friends && !bot->peace[race]) ||
            view->races[race].standing.population <= most)
            continue;
        best = race;
        most = view->races[race].standing.population;
    }
    return best;
}

/* Votes are secret, but everybody sees how many a race has received. */
static void measure_pact(Bot *bot, int friend)
{
    const View *view = bot->view;
    double own = population_votes(bot->rules, view->own->standing.population);
    double theirs = population_votes(bot->rules, view->races[friend].standing.population);
    double given = view->own->standing.votes - (bot->race->vote == view->reader ? own : 0);

    if (friend == view->reader || view->votes <= 0)
        return;
    bot->state[PACT] = clamp_to_unit((own + theirs) / view->votes);
    bot->state[BACKED] = bot->rules->alliances && given >= 0.95 * theirs;
}

static void vote(Bot *bot)
{
    int self = bot->view->reader, friend = largest(bot, TRUE);

    measure_pact(bot, friend);

    Ballot ballot = bot_choose(bot, VOTE);
    int race = ballot == FOR_SELF ? self : ballot == FOR_FRIEND ? friend : largest(bot, FALSE);

    if (race != bot->race->vote)
        bot_command(bot, "V %s", bot->view->races[race].name);
}

void step_politics(Bot *bot)
{
    const View *view = bot->view;
    g_autofree Conduct *conduct = judge(bot);
    int fronts = 0;

    for (int race = 0; race < view->race_count; race++)
        fronts += bot_is_enemy(bot, race) && is_neighbour(&view->races[race], &conduct[race]);
    for (int race = 0; race < view->race_count; race++) {
        bot->state[FRONTS] = share_against(fronts, 2);
        if (race == view->reader || view->races[race].dead ||
            wants_peace(bot, race, &conduct[race]) == bot->peace[race])
            continue;
        bot->peace[race] = !bot->peace[race];
        fronts += is_neighbour(&view->races[race], &conduct[race]) * (bot->peace[race] ? -1 : 1);
        bot_command(bot, "%c %s", bot->peace[race] ? 'A' : 'W', view->races[race].name);
    }
    if (!bot->rules->teams)
        vote(bot);
}
