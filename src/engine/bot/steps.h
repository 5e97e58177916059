/* What a bot works with while it writes one order. */
#pragma once

#include "character.h"
#include "galaxy/engine/odds.h"
#include "galaxy/engine/plan.h"

/* A bot tells its ships apart by their parts, so it can use those of a player whose seat it took.
 */
typedef enum { WARSHIPS, SETTLERS, SCOUTS, SENTRIES, ROLES } Role;

/* For whom it writes. */
typedef enum { OWN_SEAT, CARETAKER, CHORES } Mandate;

/* For so many turns, whoever acts for a player keeps away from guns that may be hostile. */
enum { TURNS_OF_CAUTION = 10 };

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
    double capital;           /* on its way there */
    double force;             /* the strength of the own warships that have it as their task */
    double power;             /* their bombing power */
    double guard;             /* the strength of the own sentries */
    gboolean pledged;         /* its colonists are set aside for a deal */
    gboolean doomed;          /* the order wipes it in this turn */

    /* Squad: the ships of enemies that are there, or were when it was last seen. At an own planet,
     * also those of races at peace, and a guess at what is bound for it. NULL for none. */
    GArray *foes;
    double foe_force;    /* the strength of the enemies' ships */
    double parked_force; /* of those of races at peace, other than its team's */
    double raid_force;   /* of what the radar shows bound for it */
    double raid_turns;   /* until the first of that arrives */
    double reach;        /* how far the fastest of the others' warships there flies in a turn */
    gboolean contested;  /* another race has colonists there */
} Site;

typedef struct {
    const View *view;
    const Rules *rules;
    Mandate mandate;
    const Character *character; /* NULL for CHORES */
    const Settling *settling;   /* from step_settle on */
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
    double holds;          /* the room in all its settlers */
    double guns;           /* of its warships */
    double warship_mass;   /* of all of them */
    double rival_force;    /* the strength of the strongest navy that it knows of */
    double rival_defence;  /* of the others' armed ships: the mean, by their strength */
    double rival_cover;    /* the most ships without shields that it knows beside one race's guns */
    double scouts_posted;  /* ships that watch a planet, or are on their way to */
    double scouts_lacking; /* ships */
    double capital_wanted; /* by planets that would take long to make it */
    double holds_lacking;  /* colonists */
    double points_lacking;
    double doubloons_lacking; /* to stay out of debt for some turns */
    double debt_ahead;        /* at the end of this one */

    double doubloons_pledged, points_pledged; /* to deals */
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
void step_foes(Bot *bot);
void step_measure_war(Bot *bot);
void step_keep_deals(Bot *bot);
void step_settle(Bot *bot);
void step_routes(Bot *bot);
void step_scout(Bot *bot);
void step_explore(Bot *bot); /* in the place of that, with a memory */
void step_fight(Bot *bot);
void step_gather(Bot *bot);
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

/* Whether the player, or a standing order that names its steps, has charge of it. */
gboolean group_is_spoken_for(const Bot *bot, const Group *group);
gboolean planet_is_spoken_for(const Bot *bot, const Planet *planet);

/* A rough measure of one ship in battle, for choosing what is worth simulating. */
double ship_strength(const ShipType *type, const double *tech);

/* The speed of one of a group's ships with a full hold. */
double laden_speed(const Bot *bot, Group group);

/* The turns that a group needs for a distance. */
double bot_turns(const Bot *bot, const Group *group, double distance);

/* Adds a command to the order. */
void bot_command(Bot *bot, const char *format, ...) G_GNUC_PRINTF(2, 3);

/* After a command that acts on some of a group's ships: takes them from the bot's copy, and
 * returns the number of the group that they are now. */
int bot_detach(Bot *bot, Group *group, gint64 ships);

void bot_send(Bot *bot, Group *group, gint64 ships, const Site *to);

/* ---- designs.c ---- */

extern const ShipType scout_design;

/* A settler with a large hold, for when there is much to carry. */
extern const ShipType hauler_design;

ShipType settler_design(const Settling *settling);

/* The largest ship of a pattern that so much production pays for, with guns to suit the rivals'
 * shields; FALSE if there is none. One for SENTRIES has no drive. */
gboolean pattern_design(const Bot *bot, const Pattern *pattern, Role role, double production,
                        ShipType *design);

/* The place of the type with this design, which is ordered if the race lacks it. */
int bot_design(Bot *bot, const ShipType *design);

/* Deletes the types that nothing uses, once there are many. Call it before the products change. */
void bot_forget_designs(Bot *bot);

/* ---- clash.c ---- */

/* Whether the first Squads can expect to outlast so many times the second, or to be left alone. */
gboolean clash_is_won(Bot *bot, const GArray *ours, const GArray *theirs, double times);

/* ---- strike.c ---- */

/* Some of the ships of one group. */
typedef struct {
    Group *group;
    gint64 ships;
} Detachment;

/* Detachments, those of one planet together, with their warships' strength and bombing power. */
typedef struct {
    GArray *parts;
    double strength, power;
} Strike;

void strike_clear(Strike *strike);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Strike, strike_clear)

/* The strength of a site's warships that have no task. */
double stack_strength(const Bot *bot, const Site *base);

/* What a strike must bring, and when. */
typedef struct {
    const Site *target;
    double turns;
    gboolean together; /* no ship may come sooner */
    double strength, power;
} Call;

/* Warships without a task that answer the call, or all that could, from the first of the `bases`
 * on; and their share of the spare scouts there. It replaces what the strike had. */
void strike_muster(Bot *bot, Strike *strike, const GPtrArray *bases, Call call);

/* Whether it beats so many times the foes at a site, with the help of any sentries there. */
gboolean strike_wins(Bot *bot, const Strike *strike, const Site *target, double times);

/* Sends it so that the ships of each planet arrive together. Those at the target stay. */
void strike_send(Bot *bot, const Strike *strike, Site *target);
