/* The market's keys and its state. */
#include "market.h"

G_STATIC_ASSERT((int)GOODS == (int)STOCKS);

const char *const entry_names[] = {"Buy", "Sell", "Give", "Get", "Bid", "Fee", "Made", NULL};
const char *const verdict_names[] = {
    "Done",        "No_Doubloons", "No_Points",  "No_Goods",   "Blockaded",
    "Planet_Lost", "At_War",       "Not_Agreed", "Over_Quota", NULL};

#define GOOD_KEY(good, name, key, min)                                                             \
    RULE_KEY("market", name "_" #key, SETTING_REAL, market.goods[good].key, min, 1e6)
#define GOOD_KEYS(good, name)                                                                      \
    GOOD_KEY(good, name, buy, PRICE_MIN), GOOD_KEY(good, name, sell, PRICE_MIN),                   \
        GOOD_KEY(good, name, threshold, 1)

static const Setting keys[] = {
    HOUSE_SWITCH(market, HOUSE_MARKET),
    HOUSE_REAL(market, start_doubloons, 0, 1e9),
    HOUSE_REAL(market, start_points, 0, 1e9),
    HOUSE_REAL(market, finance_yield, 0, 1e6),
    HOUSE_REAL(market, point_cost, 0.01, 1e6),
    HOUSE_REAL(market, point_units, 1, 1000),
    GOOD_KEYS(MAT, "mat"),
    GOOD_KEYS(CAP, "cap"),
    GOOD_KEYS(COL, "col"),
    HOUSE_REAL(market, quota, 0, 1e9),
    HOUSE_REAL(market, buy_rise, 0, 1),
    HOUSE_REAL(market, sell_rise, 0, 1),
    HOUSE_REAL(market, fall, 0, 0.9),
    HOUSE_REAL(market, boom_units, 1, 1e9),
    HOUSE_REAL(market, boom_rise, 0, 1),
    RULE_KEY("market", "drifting", SETTING_INT, market.drifting, 0, 2 * GOODS),
    HOUSE_REAL(market, drift, 0, 0.9),
    HOUSE_REAL(market, drift_homing, 0, 1),
    HOUSE_REAL(market, pool_share, 0, 1),
    HOUSE_REAL(market, pool_bonus, 0, 1),
    {0},
};

static gboolean prepare(Rules *rules, GError **error)
{
    for (int good = 0; good < GOODS; good++) {
        g_autofree char *name = g_ascii_strdown(ware_names[good], -1);

        if (rules->market.goods[good].sell > rules->market.goods[good].buy)
            return fail(error, EX_CONFIG, "[market] %s_sell: must not be above %s_buy", name, name);
    }
    return TRUE;
}

static Account account_new(double doubloons, double points)
{
    return (Account){doubloons, points, g_array_new(FALSE, TRUE, sizeof(MarketEntry)),
                     g_array_new(FALSE, TRUE, sizeof(MarketEntry))};
}

static void *begin(const Game *game)
{
    const MarketRules *rules = &game->rules->market;
    Market *market = g_new0(Market, 1);

    for (int good = 0; good < GOODS; good++) {
        market->buy[good] = round2(rules->goods[good].buy);
        market->sell[good] = round2(rules->goods[good].sell);
    }
    market->race_count = game->race_count;
    market->accounts = g_new(Account, game->race_count);
    for (int race = 0; race < game->race_count; race++)
        market->accounts[race] = account_new(rules->start_doubloons, rules->start_points);
    return market;
}

static void *copy(const void *state, int reader)
{
    const Market *market = state;
    Market *known = g_memdup2(market, sizeof *market);

    if (reader != GAME_MASTER) {
        for (int good = 0; good < GOODS; good++)
            known->bought[good] = known->sold[good] = 0;
        known->sold_in_all = 0;
    }
    known->accounts = g_new(Account, market->race_count);
    for (int race = 0; race < market->race_count; race++) {
        const Account *account = &market->accounts[race];

        known->accounts[race] =
            reader == GAME_MASTER || reader == race
                ? (Account){account->doubloons, account->points, g_array_copy(account->orders),
                            g_array_copy(account->ledger)}
                : account_new(0, 0);
    }
    return known;
}

static void end(void *state)
{
    Market *market = state;

    for (int race = 0; race < market->race_count; race++) {
        g_array_unref(market->accounts[race].orders);
        g_array_unref(market->accounts[race].ledger);
    }
    g_free(market->accounts);
    g_free(market);
}

static const HouseProduct products[] = {
    {FINANCE, "FINANCE", "Finance"},
    {TRADE, "TRADE", "Trade"},
    {0},
};

static Message *absence(void)
{
    return message_of("this game has no market");
}

const HouseRule market_rule = {
    .name = "market",
    .letter = 'M',
    .keys = keys,
    .phases = market_phases,
    .commands = market_commands,
    .products = products,
    .absence = absence,
    .prepare = prepare,
    .begin = begin,
    .copy = copy,
    .end = end,
};
