/* What a deal is worth to a bot. */
#include "trade.h"

double fair_price(const Market *market, int ware)
{
    return ware == DOUBLOONS ? 1 : round2((market->buy[ware] + market->sell[ware]) / 2);
}

double price_paid(const Trader *trader, int ware)
{
    return ware == DOUBLOONS ? 1
                             : fmin(fair_price(trader->market, ware),
                                    round2(trader->terms->pays * trader->rules->goods[ware].buy));
}

double price_asked(const Trader *trader, int ware)
{
    return ware == DOUBLOONS ? 1
                             : fmax(fair_price(trader->market, ware),
                                    round2(trader->terms->asks * trader->rules->goods[ware].sell));
}

double barter_gain(const Trader *trader, const Barter *barter)
{
    double gain = 0;

    for (int ware = 0; ware < POINTS; ware++)
        gain += barter->get[ware] * price_paid(trader, ware) -
                barter->give[ware] * price_asked(trader, ware);
    return gain;
}

/* A deal is done a turn after it is signed, when the planet has built ships and grown. */
static double lasting_surplus(const Bot *bot, const Site *colony, Cargo good)
{
    const Planet *planet = colony->own;
    double used[GOODS] = {[CAP] = fmin(planet->size, planet_grown(bot->rules, planet)) -
                                  planet->industry,
                          [MAT] = colony->production / bot->rules->ship_cost};

    return trade_surplus(bot, colony, good) - fmax(0, used[good]);
}

/* No deal is larger than what a race may trade on the market in a turn. */
static double within(const Trader *trader, Cargo good, double asked, double limit)
{
    return fmin(asked, floor(CLAMP(limit, 0, quota_of(trader->rules, good))));
}

static Barter fit_at(const Trader *trader, const Site *colony, Barter barter)
{
    const Bot *bot = trader->bot;
    double room = trader->room;

    for (int good = 0; good < GOODS; good++) {
        barter.give[good] =
            within(trader, good, barter.give[good], fmin(room, lasting_surplus(bot, colony, good)));
        barter.get[good] =
            within(trader, good, barter.get[good], colony_shortage(bot, colony, good));
        room -= barter.give[good];
    }
    barter.give[DOUBLOONS] = fmin(barter.give[DOUBLOONS], floor(fmax(0, trader->purse)));
    return barter;
}

/* One that has all the goods comes first, and then the one where most changes hands. */
Fit barter_fit(const Trader *trader, const Barter *barter)
{
    Fit best = {0};
    gboolean best_has_all = FALSE;
    double most = -1;

    FOR_EACH (Site, colony, trader->bot->colonies) {
        Barter fitted = fit_at(trader, colony, *barter);
        gboolean has_all = at_most(goods_in(barter->give), goods_in(fitted.give));
        double worth = 0;

        for (int good = 0; good < GOODS; good++)
            worth += (fitted.give[good] + fitted.get[good]) * fair_price(trader->market, good);
        if (colony->foe_force == 0 && (has_all != best_has_all ? has_all : worth > most)) {
            best = (Fit){colony, fitted};
            best_has_all = has_all;
            most = worth;
        }
    }
    return best;
}

Barter barter_priced(const Trader *trader, Barter barter)
{
    barter.give[DOUBLOONS] = barter.get[DOUBLOONS] = 0;
    for (int good = 0; good < GOODS; good++) {
        double beyond = barter_gain(trader, &barter) - fmax(0, trader->purse);

        if (beyond > 0)
            barter.get[good] = fmax(0, floor(barter.get[good] - beyond / price_paid(trader, good)));
    }
    double gain = barter_gain(trader, &barter);

    if (gain > 0)
        barter.give[DOUBLOONS] = count_down(gain);
    else
        barter.get[DOUBLOONS] = count_up(-gain);
    return barter;
}
