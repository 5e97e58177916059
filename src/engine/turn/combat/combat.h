/* A battle by counts, whose cost follows the ships destroyed and not the shots fired.
 *
 * The law is that ships fire in random order, which is the same as each firing at a uniformly
 * random moment of the round. Most shots may be futile, so they are thinned out in a way that
 * leaves every probability as it is:
 *
 * - aim.c gives each unit `shot_odds`, an upper bound on the probability that one gun's shot
 *   matters: that it destroys a ship or, while the protocol has room, is listed. Only that share of
 *   shots are tried, and a tried shot succeeds with the true probability divided by the bound.
 * - clock.c draws the next moment at which one of a unit's ships has a shot to try, passing over
 *   any number of ships and rounds.
 * - fight.c plays those moments in order. It has a side take aim afresh when its bounds are about
 *   to fail, or have grown so loose that this is cheaper than going on.
 *
 * muster.c sets up what stays the same from one fight to the next. */
#pragma once

#include "galaxy/engine/battle.h"

typedef struct {
    double round; /* a whole number, or infinity for never */
    double moment;
} Time;

/* A group that is In_Battle, as a target. Units are in order of defence, so a gun is sure to
 * destroy the first few, has a falling chance against the next, and has none against the rest. */
typedef struct {
    gint64 left;
    double level; /* where a chance is neither 0 nor 1, it is the gun's power less this */
    double round;
    gint64 spent; /* ships that have tried a volley in that round; the others are fresh */
    int side;
    int place; /* in the orbit */
} Unit;

/* How much each enemy ship counts when a target is drawn: 1 in units before `sure`, power less
 * level before `reach`, and 0 from there on. */
typedef struct {
    int sure, reach;
    double power;
} Weights;

/* A unit that has a chance against some enemy, as a shooter. */
typedef struct {
    int unit;
    int guns;
    int stage; /* higher ranks have earlier ones */
    Weights chances;

    /* As its side last took aim. */
    Weights weights;    /* `chances` if only kills matter, else 1 for each ship that may be drawn */
    double total;       /* of the weights of all enemy ships */
    double offset;      /* see weight_of */
    double shot_odds;   /* 1 if every shot is played out */
    double volley_odds; /* that a ship has at least one shot to try */
    double shot_hazard; /* -log(1 - shot_odds) */

    double seen;       /* a moment of its unit's round */
    double freshness;  /* the probability that a ship stays fresh until then */
    gint64 drawn_from; /* how many ships its next moment was drawn for */
} Battery;

/* Sums over a side's living enemies in the units before some point. */
typedef struct {
    double ships, levels;
} Tally;

/* A race that has enemies. */
typedef struct {
    int first_battery, end_battery;
    const gint8 *hostile; /* for each side, 1 or 0 */
    Tally *tallies;       /* before each block, and after the last, as it last took aim */
    gint64 least_enemies; /* its bounds hold while it has this many enemy ships */
    gint64 patience;      /* futile shots to go before it takes aim again */
} Side;

typedef struct {
    Time time;
    int battery, unit;
} Appointment;

/* Rows of sides are padded to a multiple of this, so that loops over them vectorise. With a plain
 * loop, 250 races in 10,000 groups take a third longer in `make bench-battles`. */
enum { LANES = 16 };

struct Combat {
    int place_count, unit_count, battery_count, side_count;
    gint64 *ships;      /* for each place in the orbit */
    gboolean *involved; /* likewise */
    Unit *units;
    Battery *batteries; /* by side */
    Side *sides;
    int row;        /* side_count, padded */
    gint8 *hostile; /* a row for each side */
    /* Units are tallied in blocks, of which the last may be short. */
    int block_size, block_count;
    Tally *tallies;
    guint protocol_lines;
    /* Where ranks differ, a round of the rules is so many rounds of the clock, and each battery
     * fires in one of them. */
    int stages;
    KillListener *listener;
    void *listener_data;

    /* The fight in progress. */
    Random *random;
    Battle *protocol; /* NULL if there is none, or once it is cut */
    gint64 work;
    Time now;
    gint32 *margin; /* a row: each side's enemy ships beyond its least_enemies */
    /* A tournament: battery i is at battery_count + i, and node n is the earlier of 2n and 2n + 1.
     */
    Appointment *agenda;
};

static inline double weight_in(const Weights *weights, const Unit *units, int unit)
{
    return unit < weights->sure    ? 1
           : unit < weights->reach ? weights->power - units[unit].level
                                   : 0;
}

static inline double random_exponential(Random *random)
{
    return -log(1 - random_unit(random));
}

/* ---- aim.c ---- */

enum { NO_UNIT = -1 };

/* Counts a side's enemies, and gives its batteries new bounds and new moments. */
void aim_side(Combat *combat, int index);

/* The unit at which a tried shot is fired, or NO_UNIT if the shot turns out not to matter. */
int aim_shot(const Combat *combat, const Battery *battery);

/* ---- clock.c ---- */

/* Sets the time to the start of the first round, with no appointments. */
void clock_start(Combat *combat);

/* Brings a battery up to the present. This must come before any change to its volley_odds. */
void clock_catch_up(const Combat *combat, Battery *battery);

/* Replaces the next moment of a battery that has caught up. */
void clock_schedule(Combat *combat, Battery *battery);

/* Moves on to the next ship that has a shot to try, and returns its battery; NULL if none has. */
Battery *clock_next(Combat *combat);

/* Takes note that one of a unit's ships, any as likely as another, is about to be destroyed. */
void clock_lose_ship(const Combat *combat, Unit *unit);
