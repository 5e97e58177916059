/* Shorthand for the tests of the market and of upkeep. */
#pragma once

#include "galaxy/engine/market.h"
#include "ordering.h"
#include "turns.h"

/* The figures of the rules, whatever the rule sets are tuned to; and prices that do not drift. */
#define MARKET_RULES                                                                               \
    "[market]\nmarket = true\nfinance_yield = 10\npoint_cost = 50\nstart_doubloons = 0\n"          \
    "start_points = 0\nquota = 1e9\n"
#define STILL_MARKET MARKET_RULES "drifting = 0\n"

static inline Account *account_of(const Game *game, int race)
{
    return &game_market(game)->accounts[race];
}

static inline void endow(Game *game, int race, double doubloons, double points)
{
    account_of(game, race)->doubloons = doubloons;
    account_of(game, race)->points = points;
}

/* No command of the race's order fails. */
static inline void ordered(Game *game, int race, const char *text)
{
    OrderContext context = default_context();
    g_autoptr(OrderResult) result = give_order(game, race, text, &context);

    if (result->errors)
        g_error("%s", protocol_text(result));
}

static inline void make_peace(Game *game, int a, int b)
{
    game->races[a].peace[b] = game->races[b].peace[a] = TRUE;
}
