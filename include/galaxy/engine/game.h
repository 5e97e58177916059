/* A game's position: all that the rules act on, and nothing of mail, accounts or time.
 *
 * A planet is referred to by its number, from 1. Races, teams, ship types, sciences and fleets are
 * referred to by their place in an array, from 0, which is their order of creation. */
#pragma once

#include "galaxy/engine/name.h"
#include "galaxy/engine/notice.h"
#include "galaxy/engine/number.h"
#include "galaxy/engine/revision.h"
#include "galaxy/engine/rules.h"

enum { NO_PLANET = 0, NO_RACE = -1, NO_TEAM = -1, NO_FLEET = -1 };

/* The reader who sees everything. */
enum { GAME_MASTER = NO_RACE };

/* The bounds of a game, whether it is created or imported. */
enum { RACES_MAX = 250, PLANETS_MAX = 100000, SIDE_MAX = 100000, PART_MAX = 1000000 };

/* Of all races together. A battle's time follows the ships destroyed, so this bounds it. */
enum { SHIPS_MAX = 10000000 };

/* After so many turns, a race that has sent Q and nothing since is out. */
enum { TURNS_TO_QUIT = 3 };

/* The numbers of these enums are stored: add new ones at the end. */

typedef enum { DRIVE, WEAPONS, SHIELDS, CARGO, TECHS } Tech;

/* In the order in which routes are served. The first three are also a planet's stocks. */
typedef enum { COL, CAP, MAT, EMP, CARGOES, STOCKS = EMP } Cargo;

typedef enum { IN_ORBIT, LAUNCHED, TRANSFER_STATUS, UPGRADE, IN_SPACE, GROUP_STATES } GroupState;

typedef enum {
    PRODUCT_NONE, /* only on a planet without an owner */
    PRODUCT_CAP,
    PRODUCT_MAT,
    PRODUCT_TECH,
    PRODUCT_SCIENCE,
    PRODUCT_SHIP,
    PRODUCT_HOUSE,
    PRODUCT_KINDS,
} ProductKind;

/* In the order of the enums, and ending with NULL: "DRIVE", "COL", "In_Orbit". */
extern const char *const tech_names[];
extern const char *const cargo_names[];
extern const char *const state_names[];

typedef struct {
    ProductKind kind;
    int index; /* a Tech, one of the owner's sciences or types, or a house product; else 0 */
} Product;

typedef struct {
    Name name;
    int serial; /* grows in order of creation, and outlasts the deletion of earlier types */
    int guns;
    double part[TECHS]; /* part[WEAPONS] is the power of one gun */
} ShipType;

typedef struct {
    Name name;
    double share[TECHS]; /* adds up to 1 */
} Science;

typedef struct {
    int number;
    int type;
    gint64 ships;       /* 0 only between a loss and the next race_sweep */
    double tech[TECHS]; /* 0 for a part that the type lacks */
    double load;        /* of one ship; 0 if and only if the cargo is EMP */
    Cargo cargo;
    GroupState state;
    int fleet;
    int planet; /* where it is; once launched, where it is bound */
    int from;   /* NO_PLANET until it is launched */
    int rank;   /* 0, like the experience of one ship, in a game without veterans */
    double experience;
    double distance;  /* still to go; 0 until it is launched */
    double speed;     /* 0 unless IN_SPACE */
    gboolean by_hand; /* ordered in this turn, so standing orders leave it alone */
    int rally;        /* the planet whose rally it follows, or NO_PLANET */
} Group;

typedef struct {
    Name name;
    int number;
    double x, y, size, resources;
    int owner;
    double population, industry;
    double stock[STOCKS];
    Product product;
    double progress; /* production put into an unfinished ship */
    double spent;    /* on upgrades, this turn */
    int route[CARGOES];
    gboolean by_hand; /* its product was ordered in this turn, so its queue leaves it alone */
} Planet;

typedef struct {
    double x, y, side;
} MapWindow;

/* All that one race has given to another in one turn. */
typedef struct {
    int turn;
    int giver, receiver;
    int groups;
    gint64 ships;
    double mass; /* without cargo */

    /* Of the group with the most mass. */
    Name type;
    int planet;
    double most_mass;
} Gift;

typedef struct {
    Name name;
    int team;
    gboolean dead;
    gboolean winner;
    int silence;
    gboolean leaving;      /* its silence began with a Q */
    int vote;              /* the race that it votes for */
    double votes_received; /* at the last count */
    double tech[TECHS];
    double shortfall; /* the share of its planets' production that a house rule takes away */
    guint8 *peace;    /* for each race, whether this one is at peace with it; FALSE for itself */
    gboolean refuses_gifts;
    gboolean own_protocols; /* its reports have the shots of only those battles that it fought */
    gboolean shows_memory;  /* its text reports list what it remembers */
    MapWindow map;
    GArray *types;        /* ShipType */
    GArray *sciences;     /* Science */
    GArray *fleets;       /* Name */
    GArray *conferences;  /* Name */
    GArray *countermands; /* int, ascending: future turns for which it takes no orders */
    int last_group;       /* the highest group number used since the last merge */
    int groups_given;     /* to other races, since the turn was run */
    int groups_received;  /* as gifts, but at most as many as it had when a turn began */
    int types_received;   /* likewise */
    GArray *gifts;        /* Gift: those that it gave or got in this turn and the one before */
    GPtrArray *plans;     /* Plan: its standing orders, as in plan.h */
    int turns_away;       /* for which the computer has just played it, running */
    guint8 *trust;        /* for each race, the Trust (treaty.h) that this one has in it */
    guint8 *informants;   /* for each race, whether it trusted this one when the turn was run */
    GPtrArray *treaties;  /* Treaty, by number: its own copies */
    int last_treaty;      /* the highest number that it has used */
    int treaty_events;    /* how many its copies have ever had; later serials are news */
    GArray *groups;       /* Group, by number; NULL if a letter has no need of them */

    struct Memory *memory; /* no part of the position: see memory.h. NULL unless it is loaded */
} Race;

/* Battles and bombings hold copies of all that they show: what is renamed, deleted or moved later,
 * out of a witness's sight, must not change its report. */

typedef struct {
    int race;
    ShipType type;
    double tech[TECHS];
    Cargo cargo;
    double load;
    gint64 ships, left;
    gboolean in_battle;
} BattleGroup;

typedef struct {
    guint32 shooter; /* places in the battle's groups */
    guint32 target : 31;
    guint32 destroyed : 1;
} Shot;

typedef struct {
    int planet;
    Name planet_name;
    GArray *witnesses;   /* int, ascending: the races that may read of it */
    GArray *groups;      /* BattleGroup, by race and then by group number */
    GArray *shots;       /* Shot */
    gboolean cut;        /* the protocol was full before the battle ended */
    gboolean broken_off; /* at its limit of steps, and undecided */
} Battle;

/* Room for a product as reports show it, such as "SCIENCE_Research". */
typedef char ProductLabel[NAME_LENGTH + sizeof "_Research"];

typedef struct {
    int planet;
    Name planet_name;
    GArray *witnesses;
    int attacker, owner;
    double population, industry; /* these, the product and the stocks: before the hit */
    ProductLabel product;
    Science science; /* without a name, unless that was the product */
    double stock[STOCKS];
    double power;
    gboolean wiped;
} Bombing;

typedef struct {
    Name name;
    Rules *rules;
    char *seed;
    int turn;
    Revision revision;
    double size;
    gboolean ended;
    int race_count;
    Race *races;
    int planet_count;
    Planet *planets;       /* use game_planet */
    GArray *teams;         /* Name */
    GArray *notices;       /* Notice: this turn's Broadcast Message, for every race */
    GArray *announcements; /* Notice: the game master's, which become the next turn's notices */
    GPtrArray *commitment; /* char *: lines that are secret until the end; none if hand-made */
    GArray *battles;       /* Battle, of the last turn and in the order fought */
    GArray *bombings;      /* Bombing, likewise */
    void *house[HOUSES];   /* the state of each house rule that has one */
} Game;

/* ---- The game ---- */

/* Over a game's planets, and over the races of a game, a view or a bulletin. */
#define FOR_EACH_PLANET(Type, item, game)                                                          \
    FOR_EACH_OF (Type, item, (game)->planets, (game)->planet_count)
#define FOR_EACH_RACE(Type, item, game) FOR_EACH_OF (Type, item, (game)->races, (game)->race_count)

/* Races as a new game has them but without names, and numbered, empty planets at the origin. */
Game *game_new(const char *name, Rules *rules, const char *seed, double size, int races,
               int planets);
Game *game_copy(const Game *game);
void game_free(Game *game);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Game, game_free)

/* `copy` holds nothing yet, or has been cleared. */
void race_copy(Race *copy, const Race *race, int race_count);
void race_clear(Race *race);

static inline Planet *game_planet(const Game *game, int number)
{
    return &game->planets[number - 1];
}

/* The SHA-256 of the commitment's lines, each with its line feed; NULL if the game has none. */
char *game_commitment_hash(const Game *game);

/* NO_RACE if no race, living or dead, has this name. */
int game_find_race(const Game *game, const char *name);

/* Adds a battle or a bombing at a planet, with empty lists, for the caller to fill in. */
Battle *game_add_battle(Game *game, int planet);
Bombing *game_add_bombing(Game *game, int planet);

/* Takes a race out of the game, and adds that to `notices`: its ships vanish, its planets are
 * abandoned and the votes given to it return to the voters. Needs its groups. */
void game_remove_race(Game *game, int race, GArray *notices);

/* Takes `by_hand` off every planet and group. */
void game_clear_marks(Game *game);

/* Sets each race's votes_received from the population and the votes as they stand. */
void game_count_votes(Game *game);

/* Each race's own votes, in a new array. */
double *game_own_votes(const Game *game);

/* The votes that so many people have, and those that win out of so many. */
static inline double population_votes(const Rules *rules, double population)
{
    return population / rules->population_per_vote;
}

static inline double votes_to_win(const Rules *rules, double total)
{
    return total * rules->victory_share;
}

/* ---- Space: a square whose opposite edges join ---- */

typedef struct {
    double x, y;
} Point;

/* The shortest way from one coordinate to another, from -size/2 to size/2. */
static inline double torus_offset(double size, double from, double to)
{
    double offset = to - from;

    return offset > size / 2 ? offset - size : offset < -size / 2 ? offset + size : offset;
}

static inline double torus_distance(double size, double x1, double y1, double x2, double y2)
{
    double dx = torus_offset(size, x1, x2), dy = torus_offset(size, y1, y2);

    return sqrt(dx * dx + dy * dy);
}

double planets_distance(const Game *game, int a, int b);

/* Where a group that is IN_SPACE has got to. */
void group_position(const Game *game, const Group *group, double *x, double *y);

/* The way left as reports show it. It is not 0 in flight, which clients take for arrived. */
static inline double distance_shown(Revision revision, const Group *group)
{
    return revision >= REVISION_TELLING && group->from != NO_PLANET ? fmax(group->distance, 0.01)
                                                                    : group->distance;
}

/* How far from its own planets a race may send ships, and how far it sees into hyperspace. */
double race_range(const Rules *rules, const Race *race);
double race_radar(const Rules *rules, const Race *race);

/* ---- Planets ---- */

/* In a game made from a view: a planet of which only the position is known. It has no name, takes
 * no colonists and is never in sight. */
static inline gboolean planet_is_blank(const Planet *planet)
{
    return !planet->name[0];
}

/* L: the production that is still free this turn. */
double planet_production(const Game *game, const Planet *planet);

/* The population after a turn's growth, whether or not there is room for it. */
static inline double planet_grown(const Rules *rules, const Planet *planet)
{
    return planet->population * (1 + rules->growth);
}

/* Thaws colonists as far as there is room, then turns capital into industry. */
void planet_settle(const Rules *rules, Planet *planet);

/* Changes the product. Progress is lost and the materials mined for it come back, unless the
 * product is the same. */
void planet_set_product(const Game *game, Planet *planet, Product product);

/* Whether a race may put this cargo down here. Only colonists are ever refused. */
gboolean planet_takes(const Planet *planet, int race, Cargo cargo);

/* Adds cargo that planet_takes to the stocks; colonists make an uninhabited planet the race's own.
 * Settling is left to the caller. */
void planet_receive(Planet *planet, int race, Cargo cargo, double amount);

/* Leaves a planet with no owner. Its name, materials and capital stay. */
void planet_wipe(Planet *planet);

/* ---- Products ---- */

static inline gboolean products_equal(Product one, Product other)
{
    return one.kind == other.kind && one.index == other.index;
}

/* "CAP", "DRIVE", "FINANCE" and so on, as in orders; NULL for a science or a ship type. */
const char *product_keyword(Product product);

/* The product with this keyword, in any case and under any house rule; or PRODUCT_NONE. */
Product product_of_keyword(const char *word);

/* The house rule that has the product, or CLASSIC. */
House product_house(Product product);

/* "Drive_Research", "Capital", a ship type and so on; "-" without an owner. It is only for showing:
 * what needs to know the product takes the Product. */
void planet_product_label(const Game *game, const Planet *planet, ProductLabel label);

/* ---- Ships ---- */

/* Refuses (EX_DATAERR) a design that the rules forbid. */
gboolean type_check(const ShipType *type, GError **error);
gboolean type_same_design(const ShipType *a, const ShipType *b);

static inline double type_block_mass(const ShipType *type, Tech block)
{
    return block == WEAPONS ? type->part[WEAPONS] * (type->guns + 1) / 2 : type->part[block];
}

static inline double type_mass(const ShipType *type)
{
    return type->part[DRIVE] + type_block_mass(type, WEAPONS) + type->part[SHIELDS] +
           type->part[CARGO];
}

/* The production that a ship takes, besides its mass in materials. */
static inline double type_cost(const Rules *rules, const ShipType *type)
{
    return rules->ship_cost * type_mass(type);
}

/* The same with the mining of the materials that are `missing`; INFINITY without resources. */
double type_cost_with_mining(const Rules *rules, const ShipType *type, double missing,
                             double resources);

/* The production that raises one ship to those of the levels `to` that are above its own. */
double group_upgrade_cost(const Rules *rules, const ShipType *type, const Group *group,
                          const double to[TECHS]);

/* These are for one ship. */
double group_capacity(const Rules *rules, const ShipType *type, const Group *group);
double group_full_mass(const ShipType *type, const Group *group);
double group_speed(const Rules *rules, const ShipType *type, const Group *group);
double group_attack(const Rules *rules, const ShipType *type, const Group *group);
double group_defence(const Rules *rules, const ShipType *type, const Group *group);

/* Of the whole group. */
double group_bombing_power(const Rules *rules, const ShipType *type, const Group *group);

/* The chance that one shot destroys its target; 0 if it is below the rule set's least. */
double chance_to_destroy(const Rules *rules, double attack, double defence);

/* Whether the group is at group->planet, and not on its way there. */
static inline gboolean group_watches(const Group *group)
{
    return group->state == IN_ORBIT || group->state == UPGRADE;
}

/* The planet at which watchers see the group, which may be launched; NO_PLANET in hyperspace. */
static inline int group_location(const Group *group)
{
    return group_watches(group) ? group->planet
                                : (group->state == IN_SPACE ? NO_PLANET : group->from);
}

/* ---- A race's ships. Adding a group moves the others in memory. ---- */

static inline ShipType *race_type(const Race *race, int index)
{
    return &g_array_index(race->types, ShipType, index);
}

static inline Group *race_group(const Race *race, guint index)
{
    return &g_array_index(race->groups, Group, index);
}

/* Adds a copy of the type with the next serial, and returns its place. */
int race_add_type(Race *race, const ShipType *type);

/* NULL if the race has no such group, or it has no ships left. */
Group *race_find_group(const Race *race, int number);

/* Adds a copy of the group under the next number. */
Group *race_add_group(Race *race, const Group *group);

/* New ships in orbit, with the race's present technology. */
Group *race_build_group(Race *race, int type, gint64 ships, int planet);

/* Makes `ships` of a group a new group, in the same fleet, and returns that. Returns the group
 * itself if they are all that it has. */
Group *race_split_group(Race *race, Group *group, gint64 ships);

/* Drops the groups that have no ships and the fleets that have no groups. Numbers stay. */
void race_sweep(Race *race);

/* Sweeps, joins the groups that agree in all but experience, and renumbers. */
void race_merge(Race *race);

/* For each fleet the speed of its slowest group, in a new array. */
double *race_fleet_speeds(const Rules *rules, const Race *race);
