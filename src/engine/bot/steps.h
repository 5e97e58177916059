/* What a bot works with while it writes one order. */
#pragma once

#include "character.h"
#include "galaxy/engine/odds.h"
#include "galaxy/engine/plan.h"

/* A bot tells its ships apart by their parts, so it can use those of a player whose seat it took.
 */
typedef enum { WARSHIPS, SETTLERS, SCOUTS, SENTRIES, ROLES } Role;

/* For whom it writes. */
typedef enum { OWN_SEAT, STAND_IN, CHORES } Mandate;

/* A planet, as far as the bot knows it. Its commands so far are taken into account. */
typedef struct {
    int number;
    const SeenPlanet *seen; /* NULL out of sight, unless it is remembered */
    double age;             /* turns since it was shown: 0 in sight, INFINITY if it is unknown */
    gboolean shunned;       /* guns were there not long ago */
    Planet *own;            /* NULL unless it was the bot's when the order began */
    int owner;              /* out of sight, a guess from a battle; else NO_RACE */
    double population;      /* likewise */
    double production;      /* still free this turn; 0 unless it is an own one */
    double distance;        /* from the nearest own planet */

    GPtrArray *groups[ROLES]; /* Group: own, in orbit and still without a task; NULL for none */
    gboolean watched;         /* a scout is there or on its way */
    Group *sentinel;          /* of the scout that is there to stay; or NULL */
    double colonists;         /* on their way there */
    double settlers;          /* the room in the empty ones that are there or on their way */
    double force;             /* the strength of the own warships that have it as their task */

    GArray *foes;       /* Squad: the ships of enemies that are there; NULL for none */
    double foe_force;   /* the strength of those */
    double raid_force;  /* a guess at the strength of what the radar shows bound for it */
    double raid_turns;  /* until the first of that arrives */
    gboolean contested; /* another race has colonists there */
} Site;

typedef struct {
    const View *view;
    const Rules *rules;
    Mandate mandate;
    const Character *character; /* NULL for CHORES */
    const Race *race;
    Random random;
    double state[VARIABLES];
    GString *order;
    GArray *letters; /* BotLetter; NULL if nobody reads them */

    int quarry;          /* the enemy to concentrate on, if politics names one; else NO_RACE */
    guint8 *peace;       /* for each race, as the order leaves it */
    GArray *types;       /* ShipType, likewise */
    GArray *groups;      /* Group: copies, which lose the ships that get a task */
    gint64 *split;       /* for each of them, the ships that commands have taken away */
    guint8 *kept_fleets; /* for each of the race's, whether the bot must leave it alone */
    gint64 effort;       /* of the present step, in sites looked at */
    int last_group;
    int fleets; /* that the order has made */

    Site *sites;         /* by planet number */
    GArray *planets;     /* Planet: copies of the own ones */
    GPtrArray *colonies; /* Site: the own ones, by production, least first */
    GPtrArray *horizon;  /* Site: those, and then the nearest others in range, nearest first */

    double people;         /* in the galaxy */
    double production;     /* of all own planets */
    double force;          /* the strength of all own warships */
    double ships[ROLES];   /* how many it has */
    double scouts_lacking; /* ships */
    double holds_lacking;  /* colonists */
    double points_lacking;
    double doubloons_lacking; /* to stay out of debt for some turns */
    double debt_ahead;        /* at the end of this one */
} Bot;

#define FOR_EACH_SITE(site, bot)                                                                   \
    FOR_EACH_OF (Site, site, (bot)->sites + 1, (bot)->view->planet_count)

static inline double clamp_to_unit(double value)
{
    return CLAMP(value, 0, 1);
}

/* From 0 to 1 as the first outgrows the second; a half when they are equal. */
static inline double share_against(double one, double other)
{
    return one > 0 ? one / (one + other) : 0;
}

static inline const ShipType *bot_type(const Bot *bot, const Group *group)
{
    return &g_array_index(bot->types, ShipType, group->type);
}

static inline gboolean bot_is_enemy(const Bot *bot, int race)
{
    return race != NO_RACE && race != bot->view->reader && !bot->peace[race];
}

/* Counts a look at so many sites. A step that has had its share, which takes a few hundredths of a
 * second, leaves the other ships for the next turn. */
static inline gboolean bot_can_look(Bot *bot, guint sites)
{
    return (bot->effort += sites) <= 5000000;
}

static inline int bot_choose(Bot *bot, Choice choice)
{
    return character_choose(bot->character, choice, bot->state, &bot->random);
}

/* ---- The steps, in their order ---- */

void step_measure_race(Bot *bot);
void step_politics(Bot *bot);
void step_sites(Bot *bot);
void step_measure_war(Bot *bot);
void step_settle(Bot *bot);
void step_routes(Bot *bot);
void step_scout(Bot *bot);
void step_explore(Bot *bot); /* in the place of that, with a memory */
void step_fight(Bot *bot);
void step_trade(Bot *bot);
void step_produce(Bot *bot);
void step_give_up(Bot *bot);

/* ---- measures.c ---- */

/* From 0 to 1 as a race's people go from two thirds of what wins the game to all of it. */
double nearness_to_victory(const Bot *bot, int race);

/* ---- letters.c ---- */

/* Adds a paragraph to this turn's letter for a race, and takes the words over. */
void bot_tell(Bot *bot, int reader, Message *words);

/* ---- sites.c ---- */

double sites_distance(const Bot *bot, const Site *a, const Site *b);
void sites_clear(Bot *bot);

/* ---- ships.c ---- */

Role type_role(const ShipType *type);

/* A player's standing orders go before a ship's parts. */
Role group_role(const Bot *bot, const Group *group);

/* A new array for Bot.kept_fleets: those with ships that were ordered by hand, and those that a
 * standing order names. */
guint8 *find_kept_fleets(const Race *race);

/* Whether the player, or a standing order that names its steps, has charge of the group. */
gboolean group_is_spoken_for(const Bot *bot, const Group *group);

/* A rough measure of one ship in battle, for choosing what is worth simulating. */
double ship_strength(const ShipType *type, const double *tech);

/* The turns that a group needs for a distance. */
double bot_turns(const Bot *bot, const Group *group, double distance);

/* Adds a command to the order. */
void bot_command(Bot *bot, const char *format, ...) G_GNUC_PRINTF(2, 3);

/* After a command that acts on some of a group's ships: takes them from the bot's copy, and
 * returns the number of the group that they are now. */
int bot_detach(Bot *bot, Group *group, gint64 ships);

void bot_send(Bot *bot, Group *group, gint64 ships, const Site *to);

/* ---- designs.c ---- */

/* The one design of each role but WARSHIPS. */
const ShipType *role_design(Role role);

/* The largest warship of a pattern that so much production pays for; FALSE if there is none. */
gboolean pattern_design(const Rules *rules, const Pattern *pattern, double production,
                        ShipType *design);

/* The place of the type with this design, which is ordered if the race lacks it. */
int bot_design(Bot *bot, const ShipType *design);

/* Deletes the types that nothing uses, once there are many. Call it before the products change. */
void bot_forget_designs(Bot *bot);

/* ---- strike.c ---- */

/* Some of the ships of one group. */
typedef struct {
    Group *group;
    gint64 ships;
} Detachment;

/* The strength and the bombing power of a site's warships that have no task. */
double stack_strength(const Bot *bot, const Site *base);
double stack_power(const Bot *bot, const Site *base);

/* Detachments of those with at least this strength, or all, and their share of the spare scouts. */
GArray *strike_muster(const Bot *bot, const Site *base, double strength);

/* Whether it is so much stronger than the foes at a site that a simulation would be wasted. */
gboolean strike_overwhelms(const Bot *bot, const GArray *strike, const Site *target);

/* Its chance to beat the foes at a site. */
double strike_chance(const Bot *bot, const GArray *strike, const Site *target);

/* Sends it so that all arrive together. With `base` for a target, it stays. */
void strike_send(Bot *bot, const GArray *strike, const Site *base, Site *target);
