/* A series of games, played on several processes. */
#pragma once

#include "../support/trade_watch.h"

enum { OPENING = 60 };

typedef struct {
    Rules *rules;
    int seeds, first_seed, races, turns, jobs;
    const char *const *players;
    gboolean alone;   /* the first player has one seat in a game, and the others share the rest */
    gboolean endless; /* a victory is set aside */
    gboolean story;
} Fixture;

typedef struct {
    int player; /* a place in the fixture's */
    gboolean won, alive;
    double share;
} Placing;

/* Of one game. It holds no pointers. */
typedef struct {
    int turn;
    int owned, lost; /* planets, at the end of the opening */
    int commands, errors;
    double seconds, slowest, last; /* that the bots took: in all, and in one turn */
    TradeWatch trade;
    Placing placings[RACES_MAX];
} Result;

/* For each seed, in a new array. But for the times, the number of jobs changes none. */
Result *fixture_play(const Fixture *fixture);
