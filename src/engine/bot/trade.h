/* What a bot works with on the market, and in deals with other races. */
#pragma once

#include "galaxy/engine/deal.h"
#include "steps.h"

typedef struct {
    Bot *bot;
    const Market *market;
    const MarketRules *rules;
    const Terms *terms;
    double purse;  /* doubloons that it may spend */
    double room;   /* units that its points can still move */
    double wanted; /* units that it would trade with points enough */
} Trader;

/* A deal as far as the bot has the wares for it, and a use for them. */
typedef struct {
    Site *colony; /* the best one to do it at */
    Barter barter;
} Fit;

static inline double goods_in(const double *wares)
{
    return wares[COL] + wares[CAP] + wares[MAT];
}

/* A deal has two parties. */
static inline int deal_partner(const Bot *bot, const Treaty *treaty)
{
    int proposer = treaty_proposer(treaty);

    return proposer == bot->view->reader ? g_array_index(treaty->parties, int, 1) : proposer;
}

/* ---- trade.c ---- */

double trade_surplus(const Bot *bot, const Site *colony, Cargo good);

/* What a planet has a use for, with so many colonists on their way there. */
double trade_shortage(const Bot *bot, const SeenPlanet *planet, Cargo good, double colonists);
double colony_shortage(const Bot *bot, const Site *colony, Cargo good);

/* ---- deal_worth.c ---- */

/* Halfway between the market's prices, where both sides gain alike. A doubloon's is 1. */
double fair_price(const Market *market, int ware);

/* The same within its character's bounds, which a rigged market cannot move. */
double price_paid(const Trader *trader, int ware);
double price_asked(const Trader *trader, int ware);

/* The doubloons that the bot gains at those prices; below 0 for a loss. */
double barter_gain(const Trader *trader, const Barter *barter);

/* The colony is NULL if it has none that is safe. */
Fit barter_fit(const Trader *trader, const Barter *barter);

/* The same goods, or fewer if it could not pay, with the doubloons that make them fair. */
Barter barter_priced(const Trader *trader, Barter barter);

/* ---- deal_keeping.c ---- */

/* Keeps what the bot gives from all other uses. */
void deal_set_aside(Bot *bot, Site *colony, const Barter *barter);

/* How the partner does its half, for a letter that comes in the turn to do it. */
Message *deal_instructions(const Bot *bot, const Barter *barter);

/* ---- deal_answers.c and deal_offers.c ---- */

/* It has one deal at a time with a race, and a pause after each. NULL if it is free to make one. */
Message *objection_to_dealing(const Trader *trader, int race);

/* Takes a deal that it has signed from what it can still trade. */
void trader_commit(Trader *trader, const Fit *fit);

/* Returns whether it has signed any. */
gboolean deals_answer(Trader *trader);
void deals_offer(Trader *trader);
