/* What each planet makes. The small ones choose first, so that small needs do not take up a large
 * planet's turn. */
#include "steps.h"

/* A warship may cost the production of this many turns. */
#define TURNS_A_WARSHIP 1.0

static double settler_hold(const Bot *bot)
{
    Group group = {.tech[CARGO] = bot->race->tech[CARGO]};

    return group_capacity(bot->rules, role_design(SETTLERS), &group);
}

static const ShipType *type_being_built(const Bot *bot, const Planet *planet)
{
    return planet->product.kind == PRODUCT_SHIP
               ? &g_array_index(bot->types, ShipType, planet->product.index)
               : NULL;
}

/* The part of a planet's production that the ships lacking would take; but a race that has none of
 * a kind needs some, however large its planets are. */
static double need(const Bot *bot, Role role, double lacking, double production)
{
    if (lacking > 0 && bot->ships[role] == 0)
        return 1;
    return clamp_to_unit(lacking * type_cost(bot->rules, role_design(role)) / production);
}

static void measure_planet(Bot *bot, const Site *colony, double production)
{
    const Planet *planet = colony->own;
    double people = fmin(planet->size, planet_grown(bot->rules, planet));
    double capital = (people - planet->industry - planet->stock[CAP]) * bot->rules->capital_cost;
    double sentry = type_cost(bot->rules, role_design(SENTRIES));
    const ShipType *built = type_being_built(bot, planet);

    bot->state[IDLE] = clamp_to_unit(capital / production);
    bot->state[UNSCOUTED] = need(bot, SCOUTS, bot->scouts_lacking, production);
    bot->state[STRANDED] = need(bot, SETTLERS, bot->holds_lacking / settler_hold(bot), production);
    bot->state[UNGUARDED] = !colony->groups[SENTRIES] && production >= sentry;
    bot->state[BEGUN] =
        built && type_role(built) == WARSHIPS ? clamp_to_unit(planet->progress / production) : 0;
    if (!bot->rules->has[HOUSE_MARKET])
        return;
    bot->state[DEFICIT] =
        bot->debt_ahead > 0
            ? 1
            : share_against(bot->doubloons_lacking, production * bot->rules->market.finance_yield);
    bot->state[UNTRADED] =
        share_against(bot->points_lacking * bot->rules->market.point_cost, production);
}

static Product ship_product(Bot *bot, const ShipType *design)
{
    return (Product){PRODUCT_SHIP, bot_design(bot, design)};
}

static Product research(Bot *bot)
{
    return (Product){PRODUCT_TECH, bot_choose(bot, RESEARCH)};
}

/* A change of type would throw away the work on the unfinished ship. */
static Product warship(Bot *bot, const Planet *planet, double production)
{
    ShipType design;

    if (bot->state[BEGUN] > 0.1)
        return planet->product;
    if (pattern_design(bot->rules, character_pattern(bot->character, bot->state, &bot->random),
                       production * TURNS_A_WARSHIP, &design))
        return ship_product(bot, &design);
    return research(bot);
}

/* Its production less what mining the materials takes. */
static double shipyard(const Bot *bot, const Planet *planet, double production)
{
    double cost = bot->rules->ship_cost, mass = production / cost;

    if (planet->stock[MAT] >= mass)
        return production;
    return cost * (production * planet->resources + planet->stock[MAT]) /
           (cost * planet->resources + 1);
}

static Product business(Bot *bot, Making making, double production)
{
    const MarketRules *market = &bot->rules->market;

    if (!bot->rules->has[HOUSE_MARKET])
        return research(bot);
    if (making == MAKE_TRADE) {
        bot->points_lacking -= production / market->point_cost;
        return (Product){PRODUCT_HOUSE, TRADE};
    }
    bot->doubloons_lacking -= production * market->finance_yield;
    bot->debt_ahead -= production * market->finance_yield;
    return (Product){PRODUCT_HOUSE, FINANCE};
}

static Product choose_product(Bot *bot, const Planet *planet, double production)
{
    double yard = shipyard(bot, planet, production);
    Making making = bot_choose(bot, PRODUCT);

    if (making == MAKE_CAPITAL)
        return (Product){PRODUCT_CAP, 0};
    if (making == MAKE_FINANCE || making == MAKE_TRADE)
        return business(bot, making, production);
    /* Where ore is scarce, ships are too dear. */
    if (making == MAKE_RESEARCH || yard < 0.75 * production)
        return research(bot);
    if (making == MAKE_WARSHIP)
        return warship(bot, planet, yard);
    if (making == MAKE_SENTRY)
        return ship_product(bot, role_design(SENTRIES));
    if (making == MAKE_SCOUT) {
        bot->scouts_lacking -= yard / type_cost(bot->rules, role_design(SCOUTS));
        return ship_product(bot, role_design(SCOUTS));
    }
    bot->holds_lacking -= yard / type_cost(bot->rules, role_design(SETTLERS)) * settler_hold(bot);
    return ship_product(bot, role_design(SETTLERS));
}

static void order_product(Bot *bot, const Planet *planet, Product product)
{
    if (products_equal(product, planet->product))
        return;
    if (product.kind == PRODUCT_SHIP)
        bot_command(bot, "P #%d SHIP %s", planet->number,
                    g_array_index(bot->types, ShipType, product.index).name);
    else
        bot_command(bot, "P #%d %s", planet->number, product_keyword(product));
}

static gboolean is_spoken_for(const Bot *bot, const Planet *planet)
{
    return bot->mandate != OWN_SEAT &&
           (planet->by_hand || race_plan(bot->race, PLAN_PLANET, planet->number));
}

void step_produce(Bot *bot)
{
    if (bot->mandate == OWN_SEAT)
        bot_forget_designs(bot);
    FOR_EACH (Site, colony, bot->colonies) {
        double production = colony->production;

        if (production <= 0 || is_spoken_for(bot, colony->own))
            continue;
        measure_planet(bot, colony, production);
        order_product(bot, colony->own, choose_product(bot, colony->own, production));
    }
}
