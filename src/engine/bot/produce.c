/* What each planet makes. The small ones choose first, so that small needs do not take up a large
 * planet's turn. */
#include "steps.h"

/* No planet starts a ship that would take it more turns than this, and only the largest one that
 * would take more than one. */
#define LONGEST_BUILD 3

/* A planet wants sentries worth so many turns of its production; */
#define TURNS_OF_GUARD 0.4

/* and so many times the strength of the ships that races at peace have parked over it. */
#define GUARD_MARGIN 1.5

/* A planet as a shipyard. */
typedef struct {
    Site *colony;
    double production;
    double output; /* that, less what mining the materials takes */
} Yard;

static double hold_of(const Bot *bot, const ShipType *type)
{
    Group group = {.tech[CARGO] = bot->race->tech[CARGO]};

    return group_capacity(bot->rules, type, &group);
}

static gboolean can_finish(const Bot *bot, const Yard *yard, const ShipType *type)
{
    gboolean largest = yard->colony == bot->colonies->pdata[bot->colonies->len - 1];

    return type_cost(bot->rules, type) <= yard->output * (largest ? LONGEST_BUILD : 1);
}

static const ShipType *type_being_built(const Bot *bot, const Planet *planet)
{
    return planet->product.kind == PRODUCT_SHIP
               ? &g_array_index(bot->types, ShipType, planet->product.index)
               : NULL;
}

/* The part of a planet's production that the ships lacking would take; but a race that has none of
 * a kind needs some, however large its planets are. */
static double need(const Bot *bot, const Yard *yard, const ShipType *type, double lacking)
{
    if (!can_finish(bot, yard, type))
        return 0;
    if (lacking > 0 && bot->ships[type_role(type)] == 0)
        return 1;
    return clamp_to_unit(lacking * type_cost(bot->rules, type) / yard->production);
}

/* The production that sentries of this strength would take, beyond those that it has. */
static double guard_lacking(const Bot *bot, const Site *colony, double strength)
{
    double level = (bot->race->tech[WEAPONS] + bot->race->tech[SHIELDS]) / 2;

    return (strength - colony->guard) / level * bot->rules->ship_cost;
}

static void measure_guard(Bot *bot, const Yard *yard)
{
    const Site *colony = yard->colony;
    double usual = TURNS_OF_GUARD * yard->production;
    double parked = guard_lacking(bot, colony, GUARD_MARGIN * colony->parked_force - colony->force);

    bot->state[UNGUARDED] = clamp_to_unit(1 + guard_lacking(bot, colony, 0) / usual);
    bot->state[BESET] = parked > 0;
}

static void measure_planet(Bot *bot, const Yard *yard)
{
    const Planet *planet = yard->colony->own;
    double production = yard->production;
    double people = fmin(planet->size, planet_grown(bot->rules, planet));
    double capital = people - planet->industry - planet->stock[CAP] - yard->colony->capital;
    double exports = fmin(bot->capital_wanted, yard->colony->settlers - planet->stock[CAP]);
    double drones = fmax(0, bot->ships[SCOUTS] - bot->scouts_posted);
    ShipType usual = settler_design(bot->settling);
    const ShipType *built = type_being_built(bot, planet);

    bot->state[IDLE] = clamp_to_unit(capital * bot->rules->capital_cost / production);
    bot->state[NEEDED] = clamp_to_unit(exports * bot->rules->capital_cost / production);
    bot->state[UNSCOUTED] = need(bot, yard, &scout_design, bot->scouts_lacking);
    bot->state[STRANDED] = need(bot, yard, &usual, bot->holds_lacking / hold_of(bot, &usual));
    bot->state[UNCOVERED] = share_against(bot->warship_mass, drones);
    bot->state[SWARM] = share_against(bot->rival_cover, bot->guns);
    bot->state[BEGUN] = built && type_role(built) == WARSHIPS && can_finish(bot, yard, built)
                            ? clamp_to_unit(planet->progress / production)
                            : 0;
    measure_guard(bot, yard);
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

/* For a planet that is too small for the ship that was drawn. */
static Product instead(Bot *bot)
{
    return bot->state[IDLE] > 0 ? (Product){PRODUCT_CAP, 0} : research(bot);
}

static Product armed_ship(Bot *bot, const Yard *yard, Role role)
{
    const Pattern *pattern = character_pattern(bot->character, bot->state, &bot->random);
    ShipType design;

    /* A change of type would throw away the work on the unfinished ship. */
    if (role == WARSHIPS && bot->state[BEGUN] > 0.3)
        return yard->colony->own->product;
    if (!pattern_design(bot, pattern, role, yard->output, &design))
        return instead(bot);
    if (role == WARSHIPS) {
        double ships = floor(yard->output / type_cost(bot->rules, &design));

        bot->guns += ships * design.guns;
        bot->warship_mass += ships * type_mass(&design);
    }
    return ship_product(bot, &design);
}

static Product scout(Bot *bot, const Yard *yard)
{
    double ships = yard->output / type_cost(bot->rules, &scout_design);

    if (!can_finish(bot, yard, &scout_design))
        return instead(bot);
    bot->scouts_lacking -= ships;
    bot->scouts_posted -= ships;
    return ship_product(bot, &scout_design);
}

/* A hauler is slow, and pays only with good drives and a full hold. */
#define HAULER_DRIVE 3.5

static Product settler(Bot *bot, const Yard *yard)
{
    ShipType usual = settler_design(bot->settling);
    const ShipType *type = &hauler_design;

    if (bot->race->tech[DRIVE] < HAULER_DRIVE || bot->holds_lacking < hold_of(bot, type) ||
        type_cost(bot->rules, type) > yard->output)
        type = &usual;
    if (!can_finish(bot, yard, type))
        return instead(bot);
    bot->holds_lacking -= yard->output / type_cost(bot->rules, type) * hold_of(bot, type);
    return ship_product(bot, type);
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

static Product choose_product(Bot *bot, const Yard *yard)
{
    Making making = bot_choose(bot, PRODUCT);

    if (making == MAKE_CAPITAL) {
        bot->capital_wanted -= yard->production / bot->rules->capital_cost;
        return (Product){PRODUCT_CAP, 0};
    }
    if (making == MAKE_FINANCE || making == MAKE_TRADE)
        return business(bot, making, yard->production);
    /* Where ore is scarce, ships are too dear. */
    if (making == MAKE_RESEARCH || yard->output < 0.75 * yard->production)
        return research(bot);
    if (making == MAKE_WARSHIP || making == MAKE_SENTRY)
        return armed_ship(bot, yard, making == MAKE_WARSHIP ? WARSHIPS : SENTRIES);
    return making == MAKE_SETTLER ? settler(bot, yard) : scout(bot, yard);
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

void step_produce(Bot *bot)
{
    if (bot->mandate == OWN_SEAT)
        bot_forget_designs(bot);
    FOR_EACH (Site, colony, bot->colonies) {
        double production = colony->production;

        if (production <= 0 || planet_is_spoken_for(bot, colony->own))
            continue;
        Yard yard = {colony, production, shipyard(bot, colony->own, production)};

        measure_planet(bot, &yard);
        order_product(bot, colony->own, choose_product(bot, &yard));
    }
}
