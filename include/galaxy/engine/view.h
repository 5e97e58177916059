/* What one race may know: the only road from the game to a player. */
#pragma once

#include "galaxy/engine/sight.h"

/* The letters by which Z asks for the sections of a report, and what it gives without any. */
#define SECTION_LETTERS "CcvsStbBmiharwpPFGguK@T"
#define SECTIONS_DEFAULT "avSstmihrwPpGgFu"

enum { MEMORY_LETTER = 'K' };

/* Stands for the game's seed wherever something is tried out on what a view shows. */
#define PUBLIC_SEED "public"

/* Indexes of a whole game that all its views share. It borrows the game, which needs every race's
 * groups and must not change meanwhile. Any number of threads may use one survey. */
typedef struct Survey Survey;

Survey *survey_new(const Game *game);
void survey_free(Survey *survey);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Survey, survey_free)

/* ---- The parts of a view. Planets go by their numbers, races and teams by their places. ---- */

/* What a planet makes, as far as its label tells. */
typedef struct {
    ProductKind kind;
    int index; /* a Tech, or a house rule's product; else 0 */
    Name name; /* of a science or a ship type; else empty */
} SeenProduct;

/* A planet as its watchers see it. */
typedef struct {
    Name name;
    int number;
    double x, y, size, resources;
    int owner;
    double population, industry;
    double stock[STOCKS];
    SeenProduct making;
    ProductLabel product; /* the same, only to be shown */
    double production;    /* L */
} SeenPlanet;

/* Another race's group at a planet in sight. It may have been launched, or be upgrading. */
typedef struct {
    int type; /* a place in its KnownRace's types */
    gint64 ships;
    double tech[TECHS];
    Cargo cargo;
    double load;
    int planet;
    double speed, mass; /* of one ship, with its load */
    int rank;
} SeenGroup;

/* Another race's group on the radar, bound for one of the reader's planets. Numbers are rounded as
 * reports show them. */
typedef struct {
    int from, planet;
    double distance, speed;
    double mass; /* of the whole group */
    Point position;
} IncomingGroup;

typedef struct {
    int planet;
    Name planet_name;
    GArray *groups; /* BattleGroup, with every serial 0 */
    GArray *shots;  /* Shot */
    gboolean cut, broken_off;
} SeenBattle;

/* What everybody knows of a race or a team. */
typedef struct {
    double tech[TECHS];
    double population, industry;
    int planets;
    double votes; /* received at the last count */
} Standing;

typedef struct {
    Name name;
    int races; /* living */
    Standing standing;
} KnownTeam;

typedef struct {
    Name name;
    int team;
    gboolean dead, winner;
    int silence;      /* 0 unless the Broadcast Message warns of it */
    gboolean leaving; /* that silence began with a Q */
    Standing standing;

    GPtrArray *planets; /* SeenPlanet: those in sight, by number */
    GArray *sciences;   /* Science: those of planets and bombings in sight; or all */
    GArray *types;      /* ShipType: those of groups and battles in sight, with serial 0; or all */
    GArray *groups;     /* SeenGroup, by number; empty if it is known whole */

    /* NULL, except for the reader's own race and for all the races in the game master's view. */
    Race *whole;
    GArray *whole_planets; /* Planet, by number */
} KnownRace;

/* Nothing that the reader may not know can be reached from a view. It borrows the survey, and is
 * only to be read. */
typedef struct View {
    Name name; /* of the game */
    Rules *rules;
    int turn;
    Revision revision;
    double size;
    gboolean ended;
    gboolean as_sent; /* set by an audit: its reports lack the sections of later revisions */

    int reader;
    const KnownRace *own; /* NULL for the game master */
    MapWindow map;

    GArray *notices;             /* Notice: this turn's, and then the announcements since */
    char *commitment_hash;       /* in turn 0 and at the end, if the game has one; else NULL */
    const GPtrArray *commitment; /* char *: the lines that were hashed; NULL until the end */

    int race_count, living_races;
    KnownRace *races;
    GArray *teams; /* KnownTeam */
    double votes;  /* in all, at the last count */

    int planet_count;
    const Point *positions;     /* use view_position */
    const SeenPlanet **details; /* use view_planet */
    GArray *planets;            /* SeenPlanet: all those in sight, by number */

    GArray *incoming;     /* IncomingGroup, by destination and then by distance */
    GArray *unidentified; /* Point, rounded and sorted: the other foreign groups on the radar */
    GArray *flights;      /* Point: where the groups in hyperspace of races known whole are */

    GArray *battles;  /* SeenBattle, in the order fought */
    GArray *bombings; /* Bombing, likewise, with NULL for witnesses */

    void *house[HOUSES]; /* what the reader may know of each house rule's state */
} View;

View *view_new(const Survey *survey, int reader);
void view_free(View *view);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(View, view_free)

/* Completes a view of a game that was made from the view `before` and has run no turn since, with
 * what such a game lacks: the other races' totals, products and flights. It changes the survey. */
void view_inherit(View *view, const View *before);

static inline Point view_position(const View *view, int planet)
{
    return view->positions[planet - 1];
}

/* From the nearest planet of the reader, who is a race, to this one; INFINITY if it has none. */
double view_distance_from_home(const View *view, int planet);

/* When a race that is warned of its silence will be removed, unless it sends an order. */
static inline int view_removal_turn(const View *view, const KnownRace *race)
{
    return view->turn + MAX(1, view->rules->silence_limit - race->silence);
}

/* NULL if the planet is out of sight. */
static inline const SeenPlanet *view_planet(const View *view, int planet)
{
    return view->details[planet - 1];
}

/* NULL in a game without the market. */
static inline const struct Market *view_market(const View *view)
{
    return view->house[HOUSE_MARKET];
}
