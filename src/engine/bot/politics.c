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

    for (guint i = 0; i < battle->groups->len; i++)
        armed |= groups[i].race == self && groups[i].type.guns > 0;
    for (guint i = 0; i < battle->shots->len; i++) {
        Shot shot = g_array_index(battle->shots, Shot, i);
        int race = groups[shot.shooter].race;

        if (groups[shot.target].race == self && (bot->peace[race] || !armed))
            conduct[race].shot = TRUE;
    }
}

/* For each planet, whether any gun there would have hurt the bot last turn. */
static gboolean *exposed_at(const Bot *bot)
{
    gboolean *exposed = g_new0(gboolean, bot->view->planet_count + 1);

    for (guint i = 0; i < bot->groups->len; i++) {
        const Group *group = &g_array_index(bot->groups, Group, i);

        if (group->state == IN_ORBIT && bot_type(bot, group)->part[SHIELDS] == 0)
            exposed[group->planet] = TRUE;
    }
    for (guint i = 0; i < bot->planets->len; i++)
        exposed[g_array_index(bot->planets, Planet, i).number] = TRUE;
    for (guint i = 0; i < bot->view->battles->len; i++)
        exposed[g_array_index(bot->view->battles, SeenBattle, i).planet] = FALSE;
    return exposed;
}

/* Ships are built after the battles, so those of the type that a planet makes prove nothing. */
static gboolean has_spared(const Bot *bot, const KnownRace *race, const gboolean *exposed)
{
    for (guint i = 0; i < race->groups->len; i++) {
        const SeenGroup *group = &g_array_index(race->groups, SeenGroup, i);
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

    for (guint i = 0; i < view->battles->len; i++)
        judge_battle(bot, &g_array_index(view->battles, SeenBattle, i), conduct);
    for (guint i = 0; i < view->bombings->len; i++) {
        const Bombing *bombing = &g_array_index(view->bombings, Bombing, i);

        conduct[bombing->attacker].bombed |= bombing->owner == view->reader;
    }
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
    for (guint i = 0; i < race->types->len; i++)
        if (g_array_index(race->types, ShipType, i).guns > 0)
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
