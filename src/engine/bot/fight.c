/* Tasks for the warships: guarding, attacking and bombing. The task that is worth most for its
 * force and its time comes first, and draws ships from every planet that is near enough. */
#include "steps.h"

/* The longest flight to a battle, in turns; and the longest if the navy has nothing else to do. */
enum { LONGEST_FLIGHT = 2, LONGEST_MARCH = 8 };

/* A planet is left alone if bombing it would take more turns than this. */
#define LONGEST_SIEGE 6

/* It brings so many times the bombs that the people it knows of would take. */
#define OVERKILL 1.05

/* The worth of an own planet and of the quarry's, beside another enemy's. */
#define HOME_WORTH 4
#define QUARRY_WORTH 3

/* A planet is worth its people, and this share of the room for more. */
#define ROOM_WORTH 0.1

/* The enemy's ships are worth so many people for their strength, and take so many times that. */
#define SHIPS_WORTH 0.3
#define BATTLE_COST 0.3

/* Any task ties up about this share of the navy. */
#define LEAST_SHARE 0.12

/* A planet this far from the bot's own, for each level of Drive, is worth half: another race may
 * well resettle it. */
#define NEAR 15

/* For each turn of flight, a task must be worth so many people for the strength that it takes. */
#define LEAST_WORTH 0.05

/* Worth falls with this power of the turns of flight. */
#define HASTE 1.9

/* Until it beats the foes, a strike grows by this factor. */
#define GROWTH 1.5

typedef struct {
    Site *site;
    int turns;    /* of the flight */
    double worth; /* for the force and the time that it takes */
} Target;

typedef struct {
    Bot *bot;
    double margin;
    GPtrArray *bases; /* Site: those with warships, nearest to the present target first */
    const Site *target;
} Campaign;

static double opposition(const Site *site)
{
    return site->foe_force + (site->own ? site->raid_force + site->parked_force : 0);
}

static double bombs_needed(const Bot *bot, const Site *site)
{
    return bot_is_enemy(bot, site->owner) ? OVERKILL * site->population + 1 : 0;
}

static double worth_of(const Bot *bot, const Site *site)
{
    double bombs = bombs_needed(bot, site);
    double room = site->seen ? site->seen->size - site->population : 0;
    double planet = site->own || bombs > 0 ? site->population + ROOM_WORTH * room : 0;
    double weight = site->own ? HOME_WORTH : 1;

    if (bot->quarry != NO_RACE && site->owner == bot->quarry)
        weight = QUARRY_WORTH;
    return weight * (planet + SHIPS_WORTH * site->foe_force) /
           (fmax(bombs / 2, BATTLE_COST * opposition(site)) + LEAST_SHARE * bot->force + 1) * NEAR /
           (NEAR + site->distance / bot->race->tech[DRIVE]);
}

static int worthiest_first(const void *first, const void *second)
{
    return compare_numbers(((const Target *)second)->worth, ((const Target *)first)->worth);
}

static int nearest_first(const void *first, const void *second, void *data)
{
    const Campaign *campaign = data;

    return compare_numbers(sites_distance(campaign->bot, *(Site *const *)first, campaign->target),
                           sites_distance(campaign->bot, *(Site *const *)second, campaign->target));
}

/* About the least force that answers the call and beats the foes, which a strength of `all` does.
 */
static void muster_winner(Campaign *campaign, Strike *strike, Call call, double all)
{
    for (call.strength = opposition(call.target) / 4;;
         call.strength = GROWTH * fmax(strike->strength, call.strength)) {
        strike_muster(campaign->bot, strike, campaign->bases, call);
        if (call.strength >= all ||
            strike_wins(campaign->bot, strike, call.target, campaign->margin))
            return;
    }
}

/* Returns whether the target needs no more. */
static gboolean attack(Campaign *campaign, Site *target, double turns)
{
    Bot *bot = campaign->bot;
    double bombs = bombs_needed(bot, target);
    gboolean battle = opposition(target) > 2 * target->force;
    Call call = {target, turns, battle, .strength = INFINITY};
    g_auto(Strike) strike = {0};

    if (!battle && target->power >= bombs)
        return TRUE;
    campaign->target = target;
    g_ptr_array_sort_with_data(campaign->bases, nearest_first, campaign);
    strike_muster(bot, &strike, campaign->bases, call);
    if (strike.strength == 0 || (strike.power + target->power) * LONGEST_SIEGE < bombs ||
        (battle && !strike_wins(bot, &strike, target, campaign->margin)))
        return FALSE;
    call.strength = 0;
    call.power = bombs - target->power;
    if (battle)
        muster_winner(campaign, &strike, call, strike.strength);
    else
        strike_muster(bot, &strike, campaign->bases, call);
    strike_send(bot, &strike, target);
    target->doomed = turns == 1 && bombs > 0 && strike.power >= bombs;
    return TRUE;
}

static gboolean is_target(Campaign *campaign, const Site *site)
{
    if (!site->own)
        return bot_is_enemy(campaign->bot, site->owner) || site->foe_force > 0;
    g_auto(Strike) nobody = {.parts = g_array_new(FALSE, FALSE, sizeof(Detachment))};

    return opposition(site) > 0 && !strike_wins(campaign->bot, &nobody, site, campaign->margin);
}

/* Raiders who find no guard are gone by the time that a late one comes. */
static gboolean is_in_time(const Site *site, double turns)
{
    return site->foe_force > 0 || site->raid_force == 0 || turns <= site->raid_turns;
}

static void add_target(const Bot *bot, GArray *targets, Site *site, int longest)
{
    double worth = worth_of(bot, site);

    for (int turns = 1; turns <= longest && is_in_time(site, turns); turns++) {
        Target target = {site, turns, worth / pow(turns, HASTE)};

        if (longest == LONGEST_MARCH || worth >= LEAST_WORTH * (turns - 1))
            g_array_append_val(targets, target);
    }
}

static void give_tasks(Campaign *campaign, const GPtrArray *sites, int longest)
{
    Bot *bot = campaign->bot;
    g_autoptr(GArray) targets = g_array_new(FALSE, FALSE, sizeof(Target));
    g_autofree guint8 *served = g_malloc0(bot->view->planet_count + 1);

    FOR_EACH (Site, site, sites)
        add_target(bot, targets, site, longest);
    g_array_sort(targets, worthiest_first);
    FOR_EACH_IN (const Target, target, targets)
        if (!served[target->site->number] && bot_can_look(bot, 20 * campaign->bases->len))
            served[target->site->number] = attack(campaign, target->site, target->turns);
}

static gboolean is_under_way(const GPtrArray *sites)
{
    FOR_EACH (const Site, site, sites)
        if (site->force > 0)
            return TRUE;
    return FALSE;
}

/* The chance of winning rises about as the fourth power of the ratio of two forces. */
static double margin_of(const Posture *posture)
{
    return fmax(posture->margin, pow(posture->odds / fmax(1 - posture->odds, 0.01), 0.25));
}

void step_fight(Bot *bot)
{
    g_autoptr(GPtrArray) bases = g_ptr_array_new();
    g_autoptr(GPtrArray) sites = g_ptr_array_new();
    Campaign campaign = {
        bot, margin_of(character_posture(bot->character, bot->state, &bot->random)), bases, NULL};

    FOR_EACH_SITE (site, bot)
        if (site->groups[WARSHIPS])
            g_ptr_array_add(bases, site);
    FOR_EACH (Site, site, bot->horizon)
        if (bases->len > 0 && is_target(&campaign, site))
            g_ptr_array_add(sites, site);
    give_tasks(&campaign, sites, LONGEST_FLIGHT);
    if (!is_under_way(sites))
        give_tasks(&campaign, sites, LONGEST_MARCH);
}
