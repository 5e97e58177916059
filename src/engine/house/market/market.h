/* What the parts of the market share. */
#pragma once

#include "../modules.h"
#include "galaxy/engine/market.h"

/* A race's orders for one turn. A deal takes one for each ware on each side. */
enum { MARKET_ORDERS_MAX = 1000 };

#define PRICE_MIN 1.0
#define PRICE_MAX NUMBER_MAX

/* In the order of the enums, and ending with NULL. */
extern const char *const ware_names[];
extern const char *const entry_names[];
extern const char *const verdict_names[];

static inline MarketEntry *entry_at(const GArray *entries, guint index)
{
    return &g_array_index(entries, MarketEntry, index);
}

static inline gboolean entry_is_trade(const MarketEntry *entry)
{
    return entry->kind == ENTRY_BUY || entry->kind == ENTRY_SELL;
}

static inline gboolean entry_is_deal(const MarketEntry *entry)
{
    return entry->kind == ENTRY_GIVE || entry->kind == ENTRY_GET;
}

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

/* The trade points that moving so many units takes. */
static inline double points_needed(const MarketRules *rules, double units)
{
    return count_up(units / rules->point_units);
}

/* The most units of a good that a race may buy in a turn, and the most that it may sell. All go at
 * one price, so without this a large lot would pay for itself by the price that it leaves. */
static inline double quota_of(const MarketRules *rules, int good)
{
    return rules->quota * rules->goods[good].threshold;
}

/* Takes the points for moving so many units, and notes that in the ledger. */
void account_charge(Account *account, const MarketRules *rules, int partner, double units);

/* In this order. Each settles its kind of entries in the ledgers. */
void session_deal(Session *session);
void session_trade(Session *session, int race);
void session_share_pool(Session *session);
void session_move_prices(Session *session);

/* ---- saving.c ---- */

void market_code(Coder *coder, Game *game, int kind, int number);
void market_write(const Game *game, json_t *top);
void market_read(const Reading *reading, const Node *top);

/* ---- sections.c ---- */

void market_summarise(const View *view, GString *out);
