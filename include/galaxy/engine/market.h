/* The state of the market. In a view, the other races' accounts and the counts are empty. */
#pragma once

#include "galaxy/engine/game.h"

/* The numbers of these enums are stored: add new ones at the end. */

/* After the goods, which go by their Cargo. */
enum { DOUBLOONS = GOODS, POINTS, WARES };

typedef enum {
    ENTRY_BUY,
    ENTRY_SELL,
    ENTRY_GIVE, /* a deal is all the GIVE and GET entries with one partner */
    ENTRY_GET,
    ENTRY_BID,
    ENTRY_FEE,  /* in a ledger only: the points that a deal, or all buying and selling, took */
    ENTRY_MADE, /* likewise: what the planets produced */
    ENTRY_KINDS,
} MarketEntryKind;

typedef enum {
    VERDICT_DONE,
    VERDICT_NO_DOUBLOONS,
    VERDICT_NO_POINTS,
    VERDICT_NO_GOODS,
    VERDICT_BLOCKADED,
    VERDICT_PLANET_LOST,
    VERDICT_AT_WAR,
    VERDICT_NOT_AGREED, /* whatever is amiss on the partner's side */
    VERDICT_OVER_QUOTA,
    VERDICTS,
} Verdict;

/* An order for the next turn, or a line of the last turn's ledger. */
typedef struct {
    MarketEntryKind kind;
    int partner; /* NO_RACE but in a deal */
    int planet;  /* NO_PLANET but in buying, selling and deals */
    int ware;
    double asked; /* NUMBER_MAX for as much as can be */
    double done;
    double doubloons; /* paid for a purchase, or had for a sale or a bid */
    Verdict verdict;
} MarketEntry;

typedef struct {
    double doubloons, points;
    GArray *orders, *ledger; /* MarketEntry */
} Account;

typedef struct Market {
    double buy[GOODS], sell[GOODS];
    double turnover; /* of the last turn */

    /* Units since a count last passed its threshold. */
    double bought[GOODS], sold[GOODS], sold_in_all;

    int race_count;
    Account *accounts;
} Market;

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

/* NULL in a game without the market. */
static inline Market *game_market(const Game *game)
{
    return game->house[HOUSE_MARKET];
}
