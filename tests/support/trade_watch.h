/* What becomes of the market in games between bots. */
#pragma once

#include "galaxy/engine/house.h"
#include "match.h"

/* A price is playable within this factor of the opening one. */
enum { PLAYABLE_FACTOR = 4 };

/* Sums over turns, and over games. It starts as all zeros. */
typedef struct {
    int prices, playable;
    double lowest, highest; /* as multiples of the opening price */
    int race_turns, trading, in_debt;
    double production, made[HOUSE_PRODUCTS];
} TradeWatch;

/* As match_play, taking notes if the game has a market. */
void watch_trade(TradeWatch *watch, Match *match, int turn);

void trade_watch_add(TradeWatch *sum, const TradeWatch *more);
