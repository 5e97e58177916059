/* What each planet makes. The small ones choose first, so that small needs do not take up a large
 * planet's turn. */
#include "galaxy/engine/house.h"
#include "mind.h"

/* A warship may cost the production of this many turns. */
#define TURNS_A_WARSHIP 1.0

static double settler_hold(const Mind *mind)
{
    Group group = {.tech[CARGO] = mind->race->tech[CARGO]};

    return group_capacity(mind->rules, role_design(SETTLERS), &group);
}

static const ShipType *type_being_built(const Mind *mind, const Planet *planet)
{
    return planet->product.kind == PRODUCT_SHIP
               ? &g_array_index(mind->types, ShipType, planet->product.index)
               : NULL;
}

/* The part of a planet's production that the ships lacking would take; but a race that has none of
 * a kind needs some, however large its planets are. */
static double need(const Mind *mind, Role role, double lacking, double production)
{
    if (lacking > 0 && mind->ships[role] == 0)
        return 1;
    return unit(lacking * type_cost(mind->rules, role_design(role)) / production);
}

static void measure_planet(Mind *mind, const Site *home, double production)
{
    const Planet *planet = home->own;
    double people = fmin(planet->size, planet_grown(mind->rules, planet));
    double capital = (people - planet->industry - planet->stock[CAP]) * mind->rules->capital_cost;
    double sentry = type_cost(mind->rules, role_design(SENTRIES));
    const ShipType *built = type_being_built(mind, planet);

    mind->state[IDLE] = unit(capital / production);
    mind->state[UNSCOUTED] = need(mind, SCOUTS, mind->scouts_lacking, production);
    mind->state[STRANDED] =
        need(mind, SETTLERS, mind->holds_lacking / settler_hold(mind), production);
    mind->state[UNGUARDED] = !home->groups[SENTRIES] && production >= sentry;
    mind->state[BEGUN] =
        built && type_role(built) == WARSHIPS ? unit(planet->progress / production) : 0;
    if (!mind->rules->has[HOUSE_MARKET])
        return;
    mind->state[DEFICIT] =
        mind->debt_ahead > 0
            ? 1
            : against(mind->doubloons_lacking, production * mind->rules->market.finance_yield);
    mind->state[UNTRADED] =
        against(mind->points_lacking * mind->rules->market.point_cost, production);
}

static Product ship_product(Mind *mind, const ShipType *design)
{
    return (Product){PRODUCT_SHIP, mind_design(mind, design)};
}

static Product research(Mind *mind)
{
    return (Product){PRODUCT_TECH, mind_choose(mind, RESEARCH)};
}

/* A change of type would throw away the work on the unfinished ship. */
static Product warship(Mind *mind, const Planet *planet, double production)
{
    ShipType design;

    if (mind->state[BEGUN] > 0.1)
        return planet->product;
    if (pattern_design(mind->rules, character_pattern(mind->character, mind->state, &mind->random),
                       production * TURNS_A_WARSHIP, &design))
        return ship_product(mind, &design);
    return research(mind);
}

/* Its production less what mining the materials takes. */
static double shipyard(const Mind *mind, const Planet *planet, double production)
{
    double cost = mind->rules->ship_cost, mass = production / cost;

    if (planet->stock[MAT] >= mass)
        return production;
    return cost * (production * planet->resources + planet->stock[MAT]) /
           (cost * planet->resources + 1);
}

static Product business(Mind *mind, Making making, double production)
{
    const MarketRules *market = &mind->rules->market;

    if (!mind->rules->has[HOUSE_MARKET])
        return research(mind);
    if (making == MAKE_TRADE) {
        mind->points_lacking -= production / market->point_cost;
        return (Product){PRODUCT_HOUSE, TRADE};
    }
    mind->doubloons_lacking -= production * market->finance_yield;
    mind->debt_ahead -= production * market->finance_yield;
    return (Product){PRODUCT_HOUSE, FINANCE};
}

static Product choose_product(Mind *mind, const Planet *planet, double production)
{
    double yard = shipyard(mind, planet, production);
    Making making = mind_choose(mind, PRODUCT);

    if (making == MAKE_CAPITAL)
        return (Product){PRODUCT_CAP, 0};
    if (making == MAKE_FINANCE || making == MAKE_TRADE)
        return business(mind, making, production);
    /* Where ore is scarce, ships are too dear. */
    if (making == MAKE_RESEARCH || yard < 0.75 * production)
        return research(mind);
    if (making == MAKE_WARSHIP)
        return warship(mind, planet, yard);
    if (making == MAKE_SENTRY)
        return ship_product(mind, role_design(SENTRIES));
    if (making == MAKE_SCOUT) {
        mind->scouts_lacking -= yard / type_cost(mind->rules, role_design(SCOUTS));
        return ship_product(mind, role_design(SCOUTS));
    }
    mind->holds_lacking -=
        yard / type_cost(mind->rules, role_design(SETTLERS)) * settler_hold(mind);
    return ship_product(mind, role_design(SETTLERS));
}

static void order_product(Mind *mind, const Planet *planet, Product product)
{
    if (product.kind == planet->product.kind && product.index == planet->product.index)
        return;
    if (product.kind == PRODUCT_SHIP)
        mind_say(mind, "P #%d SHIP %s", planet->number,
                 g_array_index(mind->types, ShipType, product.index).name);
    else
        mind_say(mind, "P #%d %s", planet->number, product_keyword(product));
}

void step_produce(Mind *mind)
{
    mind_forget_designs(mind);
    FOR_EACH (Site, home, mind->homes) {
        double production = home->production;

        if (production <= 0)
            continue;
        measure_planet(mind, home, production);
        order_product(mind, home->own, choose_product(mind, home->own, production));
    }
}
