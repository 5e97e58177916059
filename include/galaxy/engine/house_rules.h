/* The house rules, and their constants in a rule set. rules/standard.conf explains each key. */
#pragma once

#include <glib.h>

/* Each row is a House, a name and the type of its constants. The constants are rules->NAME, the
 * mechanics NAME_rule in src/engine/house, and the bytes NAME_format in src/format/house. Stored
 * pieces hold the house rules' parts in this order: add a new one at the end. */
#define HOUSE_RULES(ROW)                                                                           \
    ROW(HOUSE_MARKET, market, MarketRules)                                                         \
    ROW(HOUSE_UPKEEP, upkeep, UpkeepRules)                                                         \
    ROW(HOUSE_VETERANS, veterans, VeteranRules)                                                    \
    ROW(HOUSE_EVENTS, events, EventRules)                                                          \
    ROW(HOUSE_PAPER, paper, PaperRules)

/* CLASSIC stands for what every game has. */
#define HOUSE_NUMBER(house, name, Constants) house,
typedef enum { CLASSIC, HOUSE_RULES(HOUSE_NUMBER) HOUSES } House;

/* What planets can make under them: the index of a PRODUCT_HOUSE. The numbers are stored. */
enum { FINANCE, TRADE, HOUSE_PRODUCTS };

enum { GOODS = 3, RANKS = 3 };

typedef struct {
    double buy, sell, threshold;
} GoodRules;

typedef struct {
    double start_doubloons, start_points;
    double finance_yield, point_cost, point_units;
    GoodRules goods[GOODS]; /* by Cargo */
    double quota;           /* in thresholds */
    double buy_rise, sell_rise, fall;
    double boom_units, boom_rise;
    int drifting;
    double drift, drift_homing;
    double pool_share, pool_bonus;
} MarketRules;

typedef struct {
    double mass_cost, tax;
    double desertion;
    double shortfall_step, shortfall_max;
} UpkeepRules;

typedef struct {
    double equal_kill, least_kill, most_kill;
    double ranks[RANKS]; /* the experience that each needs */
    double rank_bonus;
} VeteranRules;

typedef struct {
    double chance;
    gboolean usual;
    char *listed; /* the [event NAME] sections */
    struct Deck *deck;
} EventRules;

typedef struct {
    char *column_byte, *row_byte;
    double cell;
    double size_step, resources;
    double rich_size, rich_resources;
} PaperRules;
