/* The next turn's prices. They follow the turn's totals, so the order of trades does not matter. */
#include "market.h"

/* Adds to a count, and returns how often it has reached its threshold and started again. */
static double count_on(double *count, double units, double threshold)
{
    double times = count_down((*count + units) / threshold);

    *count = fmax(0, *count + units - times * threshold);
    return times;
}

/* Changes are added as logarithms: a million rises and as many falls must not overflow. */
static double moved(double price, double change)
{
    return CLAMP(price * exp(change), PRICE_MIN, PRICE_MAX);
}

static void follow_trade(Session *session)
{
    const MarketRules *rules = session->rules;
    Market *market = session->market;
    double sold = session->sold[COL] + session->sold[CAP] + session->sold[MAT];
    double boom = count_on(&market->sold_in_all, sold, rules->boom_units) * log1p(rules->boom_rise);

    for (int good = 0; good < GOODS; good++) {
        double threshold = rules->goods[good].threshold;
        double rises = count_on(&market->bought[good], session->bought[good], threshold);
        double fall =
            count_on(&market->sold[good], session->sold[good], threshold) * log1p(-rules->fall);

        market->buy[good] = moved(market->buy[good], rises * log1p(rules->buy_rise) + fall);
        market->sell[good] =
            moved(market->sell[good], rises * log1p(rules->sell_rise) + fall + boom);
    }
}

static void drift(Session *session)
{
    const MarketRules *rules = session->rules;
    Random random = random_stream(session->game->seed, session->game->turn, "prices", 0);
    g_autofree int *drawn = random_permutation(&random, 2 * GOODS);

    for (int i = 0; i < rules->drifting; i++) {
        int good = drawn[i] % GOODS;
        gboolean buying = drawn[i] < GOODS;
        double *price = &(buying ? session->market->buy : session->market->sell)[good];
        double opening = buying ? rules->goods[good].buy : rules->goods[good].sell;
        double rise_chance = *price == opening  ? 0.5
                             : *price < opening ? rules->drift_homing
                                                : 1 - rules->drift_homing;
        double step = random_between(&random, 0, rules->drift);

        *price = moved(*price, log1p(random_unit(&random) < rise_chance ? step : -step));
    }
}

void session_move_prices(Session *session)
{
    Market *market = session->market;

    follow_trade(session);
    drift(session);
    for (int good = 0; good < GOODS; good++) {
        market->buy[good] = round2(market->buy[good]);
        market->sell[good] = fmin(round2(market->sell[good]), market->buy[good]);
    }
}
