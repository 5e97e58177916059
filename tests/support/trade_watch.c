#include "trade_watch.h"

#include "galaxy/engine/market.h"

static void note_price(TradeWatch *watch, double multiple)
{
    watch->lowest = watch->prices++ ? fmin(watch->lowest, multiple) : multiple;
    watch->highest = fmax(watch->highest, multiple);
    watch->playable += multiple <= PLAYABLE_FACTOR && multiple * PLAYABLE_FACTOR >= 1;
}

static gboolean has_traded(const Account *account)
{
    for (guint i = 0; i < account->ledger->len; i++) {
        const MarketEntry *entry = &g_array_index(account->ledger, MarketEntry, i);

        if ((entry->kind == ENTRY_BUY || entry->kind == ENTRY_SELL) && entry->done > 0)
            return TRUE;
    }
    return FALSE;
}

static void note_turn(TradeWatch *watch, const Game *game, const Market *market)
{
    for (int good = 0; good < GOODS; good++) {
        note_price(watch, market->buy[good] / game->rules->market.goods[good].buy);
        note_price(watch, market->sell[good] / game->rules->market.goods[good].sell);
    }
    for (int race = 0; race < game->race_count; race++) {
        if (game->races[race].dead)
            continue;
        watch->race_turns++;
        watch->trading += has_traded(&market->accounts[race]);
        watch->in_debt += market->accounts[race].doubloons < 0;
    }
    for (const Planet *planet = game->planets; planet < game->planets + game->planet_count;
         planet++) {
        double production = planet->owner == NO_RACE ? 0 : planet_production(game, planet);

        watch->production += production;
        if (planet->product.kind == PRODUCT_HOUSE)
            watch->made[planet->product.index] += production;
    }
}

void watch_trade(TradeWatch *watch, Match *match, int turn)
{
    while (match->game->turn < turn && !match->game->ended) {
        match_turn(match);
        if (game_market(match->game))
            note_turn(watch, match->game, game_market(match->game));
    }
}

void trade_watch_add(TradeWatch *sum, const TradeWatch *more)
{
    sum->lowest = sum->prices ? fmin(sum->lowest, more->lowest) : more->lowest;
    sum->highest = fmax(sum->highest, more->highest);
    sum->prices += more->prices;
    sum->playable += more->playable;
    sum->race_turns += more->race_turns;
    sum->trading += more->trading;
    sum->in_debt += more->in_debt;
    sum->production += more->production;
    for (int product = 0; product < HOUSE_PRODUCTS; product++)
        sum->made[product] += more->made[product];
}
