/* What the parts of the market share. */
#pragma once

#include "../../orders/order.h"
#include "galaxy/engine/house.h"
#include "galaxy/engine/market.h"
#include "galaxy/engine/random.h"

extern const HousePhase market_phases[];
extern const Command market_commands[];

/* ---- The market's phase ---- */

/* One turn's business. */
typedef struct {
    Game *game;
    const MarketRules *rules;
    Market *market;
    gboolean *blockaded; /* for each planet's number */
    double bought[GOODS], sold[GOODS];
} Session;

/* Why a race cannot do business at a planet, or VERDICT_DONE. */
Verdict session_refusal(const Session *session, int race, int planet);

/* Whether a planet has so much of a good, if only as a report rounds its stock. */
gboolean session_has(const Session *session, int planet, int good, double amount);

/* Takes the points for moving so many units, and notes that in the ledger. */
void account_charge(Account *account, const MarketRules *rules, int partner, double units);

/* In this order. Each settles its kind of entries in the ledgers. */
void session_deal(Session *session);
void session_trade(Session *session, int race);
void session_share_pool(Session *session);
void session_move_prices(Session *session);
