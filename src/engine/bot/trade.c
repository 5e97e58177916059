/* The market and upkeep. The bot keeps enough doubloons for its ships, sells what lies idle, buys
 * people and industry for its young colonies, and bids the points that it has over. */
#include "trade.h"

/* The turns for which it plans its doubloons and its points. */
enum { TURNS_AHEAD = 3 };

/* It allows for so much of a turn's production going into new ships. */
#define NEW_SHIPS 0.5

/* What upkeep takes in a turn, less what it pays. */
static double running_cost(const Bot *bot)
{
    const UpkeepRules *upkeep = &bot->rules->upkeep;
    double mass = NEW_SHIPS * bot->production / bot->rules->ship_cost;

    if (!bot->rules->has[HOUSE_UPKEEP])
        return 0;
    FOR_EACH_IN (const Group, group, bot->race->groups)
        mass += (double)group->ships * type_mass(bot_type(bot, group));
    return mass * upkeep->mass_cost - bot->view->own->standing.population * upkeep->tax;
}

double trade_surplus(const Bot *bot, const Site *colony, Cargo good)
{
    const Planet *planet = colony->own;

    return good == COL && planet->route[COL] != NO_PLANET && bot->holds_lacking > 0
               ? 0
               : planet->stock[good];
}

/* Mining is always cheaper than the trade point that would bring materials. */
double trade_shortage(const Bot *bot, const SeenPlanet *planet, Cargo good, double colonists)
{
    if (good == CAP)
        return planet->population - planet->industry;
    if (good == COL)
        return (planet->size - planet->population) / bot->rules->people_per_colonist - colonists;
    return 0;
}

double colony_shortage(const Bot *bot, const Site *colony, Cargo good)
{
    SeenPlanet planet = *view_planet(bot->view, colony->number);

    planet.population = colony->population;
    return trade_shortage(bot, &planet, good, colony->colonists);
}

/* Orders a lot, or as much of it as `most` allows, at the planet with most to sell or most need.
 * Returns the units. */
static double order_lot(Trader *trader, char command, Cargo good, double most)
{
    Bot *bot = trader->bot;
    const Site *best = NULL;
    double units = 0;

    FOR_EACH (Site, colony, bot->colonies) {
        double here =
            command == 'E' ? trade_surplus(bot, colony, good) : colony_shortage(bot, colony, good);

        if (here > units && colony->foe_force == 0) {
            best = colony;
            units = here;
        }
    }
    double lot =
        trader->terms->lot * trader->rules->goods[good].threshold / bot->view->living_races;

    units = floor(fmin(fmin(units, most), ceil(lot)));
    if (!best || units < 1)
        return 0;
    trader->wanted += units;
    units = floor(fmin(units, trader->room));
    trader->room -= units;
    if (units >= 1)
        bot_command(bot, "%c #%d %s %.0f", command, best->number, cargo_names[good], units);
    return units;
}

static void trade_good(Trader *trader, Cargo good)
{
    const MarketRules *rules = trader->rules;
    double buy = trader->market->buy[good], sell = trader->market->sell[good];
    double fee = rules->point_cost * rules->finance_yield / rules->point_units;

    if (buy <= trader->terms->pays * rules->goods[good].buy)
        trader->purse -= buy * order_lot(trader, 'I', good, trader->purse / buy);
    if (sell >= fmax(fee, trader->terms->asks * rules->goods[good].sell))
        order_lot(trader, 'E', good, INFINITY);
}

/* No more than would still pay if every race bid as much. */
static void bid(const Trader *trader, double spare)
{
    const MarketRules *rules = trader->rules;
    double pool = trader->market->turnover * rules->pool_share;
    double worth = rules->point_cost * rules->finance_yield * trader->bot->view->living_races;
    double points = floor(fmin(spare, ceil(pool / worth)));

    if (points >= 1 && trader->terms->lot > 0)
        bot_command(trader->bot, "$ %.0f", points);
}

/* Routes load before the market opens, so none may be left where colonists are set aside. */
static void make_deals(Trader *trader)
{
    if (!deals_answer(trader))
        deals_offer(trader);
    FOR_EACH (Site, colony, trader->bot->colonies)
        if (colony->pledged)
            bot_command(trader->bot, "R #%d COL", colony->number);
}

void step_trade(Bot *bot)
{
    const Market *market = view_market(bot->view);

    if (!market)
        return;

    const MarketRules *rules = &bot->rules->market;
    const Account *account = &market->accounts[bot->view->reader];
    double cost = running_cost(bot);

    bot->debt_ahead = cost - account->doubloons;
    bot->doubloons_lacking = TURNS_AHEAD * cost - account->doubloons;
    bot->state[WEALTH] = share_against(account->doubloons, bot->production * rules->finance_yield);

    Trader trader = {
        .bot = bot,
        .market = market,
        .rules = rules,
        .terms = character_terms(bot->character, bot->state, &bot->random),
        .purse = account->doubloons - bot->doubloons_pledged - fmax(0, TURNS_AHEAD * cost),
        .room = (count_down(account->points) - bot->points_pledged) * rules->point_units};

    if (bot->mandate == OWN_SEAT)
        make_deals(&trader);
    if (bot->colonies->len == 0)
        return;
    for (int good = 0; good < GOODS; good++)
        trade_good(&trader, good);
    bot->points_lacking = (TURNS_AHEAD * trader.wanted - trader.room) / rules->point_units;
    bid(&trader, -bot->points_lacking);
}
