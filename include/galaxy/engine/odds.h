/* The odds of a battle between two sides, from fighting it many times with the real battle code.
 * No game's seed is used: the same question always gets the same answer. */
#pragma once

#include "galaxy/engine/memory.h"

typedef enum { OURS, THEIRS, CAMPS } Camp;

/* For OURS. In a draw both sides have ships left, and none can hurt another. */
typedef enum { WIN, DRAW, LOSS, OUTCOMES } BattleEnd;

/* A turn has a battle before the flight and another after it. If no squad misses one of them, there
 * is in effect only one. */
typedef enum { BOTH_BATTLES, FIRST_BATTLE, SECOND_BATTLE } Stay;

/* Ships that are alike, on one side. */
typedef struct {
    Camp camp;
    ShipType type;
    gint64 ships; /* at least 1 */
    double tech[TECHS];
    double load; /* of one ship */
    int rank;
    Stay stay;
} Squad;

/* So many ships of a group, as OURS; and a group in sight or remembered, as THEIRS. */
Squad squad_of_group(const ShipType *type, const Group *group, gint64 ships);
Squad squad_of_seen(const KnownRace *race, const SeenGroup *group);
Squad squad_of_remembered(const RememberedGroup *group);

/* One of its ships, as a group of no type and at no planet. */
Group squad_ship(const Squad *squad);

typedef struct {
    int runs;    /* at most */
    gint64 work; /* for all runs together, in the steps of combat_fight */
} OddsLimits;

typedef struct {
    double mean, least, most;
} Spread;

typedef struct {
    int runs;        /* 0 if the work did not last for one; nothing else is then meaningful */
    gboolean fought; /* FALSE if no ship can hurt an enemy; the one run is then certain */
    gint64 work;     /* the steps that were taken */
    int outcomes[OUTCOMES];
    Spread *survivors;    /* for each squad */
    GArray *power[CAMPS]; /* double: for each run, the bombing power of the side's survivors */
} Odds;

Odds *odds_estimate(Rules *rules, const Squad *squads, int count, OddsLimits limits);
void odds_free(Odds *odds);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Odds, odds_free)

/* The share of the runs with this outcome; 0 if there were none. */
double odds_chance(const Odds *odds, BattleEnd outcome);

/* How far the true chance may lie from the share of `hits` among the runs, with 95% confidence. */
double odds_margin(const Odds *odds, int hits);

/* In how many runs a side's survivors would wipe a planet with so many people. */
int odds_wipes(const Odds *odds, Camp camp, double population);

/* A side's bombing power, counted up to `limit`: what it destroys of so many people or industry. */
Spread odds_damage(const Odds *odds, Camp camp, double limit);
