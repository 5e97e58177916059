/* The house rules, and their constants in a rule set. rules/standard.conf explains each key. */
#pragma once

#include <glib.h>

/* CLASSIC marks the phases, commands and sections that every game has. Stored pieces hold the
 * house rules' parts in this order: add a new one at the end. */
typedef enum {
    CLASSIC,
    HOUSE_MARKET,
    HOUSE_UPKEEP,
    HOUSE_VETERANS,
    HOUSE_EVENTS,
    HOUSE_PAPER,
    HOUSES,
} House;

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
