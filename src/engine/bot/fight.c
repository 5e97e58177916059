/* Tasks for the warships: defending, attacking, and otherwise gathering and being upgraded. */
#include "steps.h"

/* How many battles a bot simulates for one order. */
enum { SIMULATIONS = 16 };

/* A planet is left alone if bombing it would take more turns than this. */
#define LONGEST_SIEGE 4

/* Ships are upgraded once their strength is below this share of a new one's. */
#define OUTDATED 0.7

typedef struct {
    Bot *bot;
    const Posture *posture;
    int simulations;
} Campaign;

/* The warships at one planet that have no task yet. */
typedef struct {
    Site *base;
    double strength, power, speed;
} Stack;

static Stack stack_at(const Bot *bot, Site *base)
{
    Stack stack = {base, stack_strength(bot, base), stack_power(bot, base), INFINITY};

    FOR_EACH (Group, group, base->groups[WARSHIPS])
        if (group->ships > 0)
            stack.speed = fmin(stack.speed, group_speed(bot->rules, bot_type(bot, group), group));
    return stack;
}

static double strength_to_win(const Campaign *campaign, const Site *target)
{
    return campaign->posture->margin * (target->foe_force + (target->own ? target->raid_force : 0));
}

/* Enough to wipe the planet in one turn, though it grows meanwhile. */
static double strength_to_bomb(const Bot *bot, const Stack *stack, const Site *target)
{
    if (!bot_is_enemy(bot, target->owner))
        return 0;
    return 1.3 * target->population * stack->strength / stack->power;
}

/* What the stack would gain there for each turn spent; 0 if it should not go. */
static double worth_of(const Campaign *campaign, const Stack *stack, const Site *target)
{
    const Bot *bot = campaign->bot;
    double win = strength_to_win(campaign, target), bomb = strength_to_bomb(bot, stack, target);

    if (target->force >= fmax(win, bomb) || stack->strength < 0.5 * win ||
        (stack->strength + target->force) * LONGEST_SIEGE < bomb)
        return 0;
    double turns = count_up(sites_distance(bot, stack->base, target) / stack->speed);
    double people = target->own || bomb > 0 ? target->population + 100 : 0;

    if (!target->foes && target->own && (turns > target->raid_turns || stack->strength < win))
        return 0;
    return ((target->own ? 2 : 1) * people + target->foe_force) /
           (turns + 0.5 + bomb / stack->strength);
}

static Site *best_target(const Campaign *campaign, const Stack *stack, const GPtrArray *targets)
{
    Site *best = NULL;
    double most = 0;

    FOR_EACH (Site, target, targets) {
        double worth = worth_of(campaign, stack, target);

        if (worth > most) {
            best = target;
            most = worth;
        }
    }
    return best;
}

static gboolean would_win(Campaign *campaign, const GArray *strike, const Site *target)
{
    if (target->foe_force == 0 || strike_overwhelms(campaign->bot, strike, target))
        return TRUE;
    return campaign->simulations++ < SIMULATIONS &&
           strike_chance(campaign->bot, strike, target) >= campaign->posture->odds;
}

/* Sends what the target calls for, or the whole stack if that is too little. */
static void attack(Campaign *campaign, const Stack *stack, Site *target)
{
    Bot *bot = campaign->bot;
    double win = strength_to_win(campaign, target);
    double needed = fmax(win, strength_to_bomb(bot, stack, target) - target->force);
    g_autoptr(GArray) strike = strike_muster(bot, stack->base, needed);

    if (!would_win(campaign, strike, target)) {
        if (needed >= stack->strength)
            return;
        g_array_unref(strike);
        strike = strike_muster(bot, stack->base, INFINITY);
        if (!would_win(campaign, strike, target))
            return;
    }
    strike_send(bot, strike, stack->base, target);
}

static void give_tasks(Campaign *campaign, Site *base, const GPtrArray *all_targets)
{
    g_autoptr(GPtrArray) targets = g_ptr_array_copy((GPtrArray *)all_targets, NULL, NULL);

    for (Stack stack; (stack = stack_at(campaign->bot, base)).strength > 0;) {
        Site *target = best_target(campaign, &stack, targets);

        if (!target)
            return;
        g_ptr_array_remove(targets, target);
        attack(campaign, &stack, target);
    }
}

static void upgrade(Bot *bot, Site *colony)
{
    double levels[TECHS];

    for (Tech tech = 0; tech < TECHS; tech++)
        levels[tech] = round2(bot->race->tech[tech]);
    FOR_EACH (Group, group, colony->groups[WARSHIPS]) {
        const ShipType *type = bot_type(bot, group);

        if (ship_strength(type, group->tech) > OUTDATED * ship_strength(type, bot->race->tech))
            continue;

        double cost = group_upgrade_cost(bot->rules, type, group, levels);
        gint64 ships =
            (gint64)fmin((double)group->ships, 0.99 * colony->production / fmax(cost, 1));

        if (ships > 0 && cost > 0) {
            bot_command(bot, "X %d ALL %" G_GINT64_FORMAT, group->number, ships);
            bot_detach(bot, group, ships);
            colony->production -= cost * (double)ships;
        }
    }
}

/* The safe own planet where most of the navy already is, or else a productive one. */
static Site *rallying_point(const Bot *bot, const Stack *stack)
{
    Site *best = NULL;
    double most = 0;

    FOR_EACH (Site, colony, bot->colonies) {
        double friends = colony->force + stack_strength(bot, colony);
        double turns = sites_distance(bot, stack->base, colony) / stack->speed;
        double pull = (friends + colony->production / 100 + 1) / (2 + turns);

        if (colony->foe_force + colony->raid_force <= friends && pull > most) {
            best = colony;
            most = pull;
        }
    }
    return best;
}

static void rally(Bot *bot, Site *base)
{
    if (base->own && base->foe_force + base->raid_force == 0)
        upgrade(bot, base);

    Stack stack = stack_at(bot, base);
    Site *colony = stack.strength > 0 ? rallying_point(bot, &stack) : NULL;

    if (colony) {
        g_autoptr(GArray) strike = strike_muster(bot, base, INFINITY);

        strike_send(bot, strike, base, colony);
    }
}

static int strongest_first(const void *first, const void *second)
{
    return compare_numbers(((const Stack *)second)->strength, ((const Stack *)first)->strength);
}

void step_fight(Bot *bot)
{
    Campaign campaign = {bot, character_posture(bot->character, bot->state, &bot->random), 0};
    g_autoptr(GArray) stacks = g_array_new(FALSE, FALSE, sizeof(Stack));
    g_autoptr(GPtrArray) targets = g_ptr_array_new();

    FOR_EACH_SITE (site, bot) {
        Stack stack = stack_at(bot, site);

        if (stack.strength > 0)
            g_array_append_val(stacks, stack);
    }
    FOR_EACH (Site, site, bot->horizon)
        if (bot_is_enemy(bot, site->owner) || site->foe_force + site->raid_force > 0)
            g_ptr_array_add(targets, site);
    g_array_sort(stacks, strongest_first);
    FOR_EACH_IN (const Stack, stack, stacks)
        give_tasks(&campaign, stack->base, targets);
    FOR_EACH_IN (const Stack, stack, stacks)
        rally(bot, stack->base);
}
