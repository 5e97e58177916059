/* An order while it runs, and what the handlers of its commands share.
 *
 * An order may hold 100,000 commands, so no command walks all groups or planets. What would need a
 * walk is counted once, when it is first asked for, and then kept up to date; what is deleted stays
 * in its place until the order ends. */
#pragma once

#include "galaxy/base/error.h"
#include "galaxy/base/latin.h"
#include "galaxy/base/text.h"
#include "galaxy/engine/names.h"
#include "galaxy/engine/orders.h"
#include "galaxy/engine/sight.h"

typedef struct Roster Roster;
typedef struct Territory Territory;

typedef struct {
    Game *game;
    const Rules *rules;
    int self;
    Race *race;
    const OrderContext *context; /* NULL in a replay */
    gboolean by_plan;            /* standing orders write it, and not the player */
    OrderLimits limits;
    OrderResult *result;
    Message *remark;       /* on the present command; NULL while there is none */
    gboolean may_pass;     /* likewise: as in an Answer */
    gboolean misread;      /* likewise: a word of it was read otherwise than it looks */
    gboolean not_replayed; /* likewise: it has changed no position, though in a replay it would */

    Names races, planets, sciences, fleets, conferences;
    Names *types; /* for each race; use order_types */
    Sight sight;
    Roster *roster;
    Territory *territory;
    GArray *plan_uses[2];  /* int: the steps that name each science, and each type; or NULL */
    gint64 groups_handled; /* against limits.merges */
    int names_compared;    /* for suggestions */
    int verbs_explained;
    gboolean names_absence; /* it has had an @ AWAY, whether or not that worked */
} Order;

/* ---- commands.c ---- */

enum { ARGUMENTS_MAX = 19, ANY_NUMBER = G_MAXINT };

/* One form of a command. Each file of commands ends in a table of these, in which the forms of a
 * command stand together. */
typedef struct Command {
    const char *usage; /* begins with the letter or sign by which the command is known */
    int least, most;   /* arguments */

    /* word[0] is the command's own word, and absent arguments are NULL. It refuses before it
     * changes anything. */
    gboolean (*run)(Order *order, char *const *word, GError **error);

    /* What the first argument must look like, where that tells two forms apart. */
    enum { ANYTHING, A_GROUP, A_FLEET } subject;

    /* In a form for a fleet: where the form for a group has SHIPS. With `most` arguments a 0 stands
     * there, which the usage does not show and `run` does not get. */
    int ships;

    /* First arguments after which it takes any number, and counts them itself. */
    const char *const *longer_with;

    /* A report's word for a house rule's command, which is refused: "Bid 5" would run as B 5. */
    const char *report_word;

    /* Time does not mend its failures. For the other forms, see ahead.c. */
    gboolean timeless;

    /* Checks the words for what time does not mend, where the usage cannot tell their kinds. */
    gboolean (*vet)(Order *order, char *const *word, GError **error);

    /* These are of the whole command, and stand in its first form. */
    gboolean changes_no_position; /* so a record leaves it out */
    const char *const *but_with;  /* first arguments with which it changes one after all */
    int receiver;                 /* the word, if any, that names a race whose groups it needs */
    int race;                     /* the word, if any, that names a race */
    int password;                 /* the word, if any, that is the race's password */
} Command;

/* The first form of a line's command, or NULL. `house`, if given, gets its house rule. */
const Command *command_find(const char *line, House *house);

/* NULL after the command's last form. */
const Command *command_next_form(const Command *form);

/* Whether a form takes as many arguments as follow word[0]. */
gboolean command_takes(const Command *form, char *const *word, int arguments);

/* Runs one line. If it is refused, nothing has changed. */
gboolean command_run(Order *order, const char *line, GError **error);

/* Refuses a command's or a product's keyword unless the game has its house rule. */
gboolean check_house(const Order *order, House house, const char *keyword, GError **error);

/* ---- options.c ---- */

/* An address as a player has typed it, valid or not. */
char *option_bare_address(const char *word);

/* Refuse what is no person's address, and one that the host will not write to. */
gboolean option_check_address(const char *address, GError **error);
gboolean option_check_destination(const Order *order, const char *address, GError **error);

/* ---- stand_in.c ---- */

/* Refuses a stand-in the commands that only the seat's own player may give. */
gboolean stand_in_may_give(const Order *order, const Command *command, char *const *word,
                           GError **error);

gboolean command_temppass(Order *order, char *const *word, GError **error);

/* ---- strange.c ---- */

/* Refuses a line that starts with no command's letter. */
gboolean refuse_strange_line(char *const *word, GError **error);

/* ---- verbs.c ---- */

/* What the command of a letter does, such as "declares peace". */
Message *verb_does(char letter);

gboolean verb_means_its_letter(const char *word);

/* Tells how a command's first word was read, if that is not what the word says; else NULL. */
Message *verb_explain(const char *word);

/* ---- ahead.c: an order that is tried before its turn ---- */

static inline gboolean order_is_ahead(const Order *order)
{
    return order->context && order->context->ahead;
}

/* Whether a form's first argument is a group's number. */
gboolean ahead_is_numbered(const Command *form, char *const *word);

/* Of a command that has failed with `error`: whether it may work in a later turn. If not, `error`
 * is the cause that will last. */
gboolean ahead_may_pass(Order *order, const Command *form, char *const *word, GError **error);

/* Refuses only what can never be a planet: a name may yet come into sight. */
gboolean vet_planet(Order *order, const char *word, GError **error);

/* ---- run.c ---- */

Order order_open(Game *game, int self, const OrderContext *context);
OrderResult *order_close(Order *order);

/* Runs commands, each with its answer and its line in the journal. */
void order_run_text(Order *order, const char *text);

/* Runs one without an answer. Only if it works does it leave a trace. */
gboolean order_try(Order *order, const char *line, GError **error);

/* Add to what is said after "Okay". */
void order_add_remark(Order *order, Message *remark);
#define order_remark(order, ...) order_add_remark(order, message_of(__VA_ARGS__))
#define order_remark_plural(order, ...) order_add_remark(order, message_plural(__VA_ARGS__))

Names *order_types(Order *order, int race);

/* What going through all the race's groups counts as, however few they are. */
enum { ALL_GROUPS = 50000 };

/* Charges for handling so many groups, or refuses if the order has had its share. Call it last. */
gboolean order_charge(Order *order, int groups, GError **error);

/* ---- words.c: each reader refuses a word with a cause that the player can act on ---- */

/* These remark on a number that was read otherwise than it looks, such as 1,000. */
gboolean read_number(Order *order, const char *word, double *value, GError **error);
gboolean read_whole(Order *order, const char *word, int *value, GError **error);

/* An upper bound: INFINITY if the word is NULL or 0. */
gboolean read_bound(Order *order, const char *word, double *bound, GError **error);

/* Sets of the states that commands accept. */
enum {
    ORBITING = 1 << IN_ORBIT,
    AT_PLANET = ORBITING | 1 << UPGRADE,
    STEERABLE = ORBITING | 1 << LAUNCHED,
    NOT_UPGRADING = STEERABLE | 1 << TRANSFER_STATUS | 1 << IN_SPACE,
};

/* The one keyword that stands for a number, as a list of choices. */
extern const char *const max_keyword[];

gboolean word_is_max(const char *word);
gboolean word_is_group(const char *word);

/* Why a group that is not in orbit cannot do as asked. */
Message *state_refusal(const Group *group);

gboolean check_state(const Group *group, int states, GError **error);
gboolean read_group(Order *order, const char *word, int states, Group **group, GError **error);

/* How many of a group's ships are meant. The word may be NULL. */
gboolean read_ships(Order *order, const char *word, const Group *group, gint64 *ships,
                    GError **error);

/* Such as "5 Drone", or "2 Freighter with 30.00 COL". */
Message *ships_message(const Order *order, const Group *group, gint64 ships);

/* ---- lookup.c: likewise for names ---- */

gboolean read_planet(Order *order, const char *word, Planet **planet, GError **error);
gboolean read_own_planet(Order *order, const char *word, Planet **planet, GError **error);
gboolean read_living_race(Order *order, const char *word, int *race, GError **error);
gboolean read_type(Order *order, const char *word, int *type, GError **error);
gboolean read_science(Order *order, const char *word, int *science, GError **error);
gboolean read_fleet(Order *order, const char *word, int *fleet, GError **error);
gboolean read_product(Order *order, const char *word, Product *product, GError **error);

/* The new name of a ship type or a science, which P must not take for a house rule's product. */
gboolean read_design_name(const Order *order, const char *word, NameKind kind, Name name,
                          GError **error);

/* ---- roster.c: every change to a group's existence, type, fleet or course goes through it ---- */

Roster *roster_new(void);

/* Sweeps away the groups and fleets that the order has emptied, and frees the roster. */
void roster_close(Order *order);

int roster_groups_of_type(Order *order, int type);
int roster_fleet_count(Order *order);

/* In groups. A fleet of size 0 no longer exists. */
int roster_fleet_size(Order *order, int fleet);

/* The place of the fleet that has this name and still has ships, or NO_FLEET. */
int roster_find_fleet(Order *order, const char *name);

/* A fleet's groups, in no order; NULL after the last. */
Group *roster_fleet_first(Order *order, int fleet);
Group *roster_fleet_next(Order *order, const Group *group);

/* One of the fleet's groups that has left its planet, or NULL. */
const Group *roster_fleet_absentee(Order *order, int fleet);

/* Whether the player has ordered any of its groups in this turn. It walks them. */
gboolean roster_fleet_by_hand(Order *order, int fleet);

/* Returns the place of a new fleet, which exists once a group joins it. */
int roster_add_fleet(Order *order, const char *name);

/* Each refuses if it would add a group to a race that has as many as it may. */
gboolean roster_may_split(Order *order, const Group *group, gint64 ships, GError **error);
gboolean roster_may_add(Order *order, int more, GError **error);
gboolean roster_may_deliver(Order *order, int groups, GError **error);

/* The group of just these ships, which is new unless they are all. Other groups may move. */
Group *roster_split(Order *order, Group *group, gint64 ships);

/* Takes ships out of the game. The group may be gone afterwards. */
void roster_remove(Order *order, Group *group, gint64 ships);

/* Adds a copy of the group to another race. */
void roster_deliver(Order *order, int race, const Group *group);

/* Notes that a command has sent, loaded, unloaded or upgraded the group. */
void roster_mark(Order *order, Group *group);

void roster_set_fleet(Order *order, Group *group, int fleet);

/* The same for no fleet, with a remark if the group was in one. */
void roster_leave_fleet(Order *order, Group *group);

/* Launches or redirects a group, or recalls it if `to` is where it is. */
void roster_set_course(Order *order, Group *group, int to);

/* These two walk all the groups. */
void roster_change_type(Order *order, int from, int to);
void roster_merge(Order *order);

/* ---- territory.c: likewise for the race's planets and their products ---- */

void territory_free(Territory *territory);

/* Refuses a planet that is out of the race's range. */
gboolean territory_reaches(Order *order, const Planet *planet, GError **error);

/* Appends the numbers of all the race's planets, as ints, and charges for them as for groups. */
gboolean territory_list(Order *order, GArray *planets, GError **error);

/* The number of the race's planets that make a type or research a science. */
int territory_makers(Order *order, Product product);

void territory_set_product(Order *order, Planet *planet, Product product);

/* Makes the planets that build one type build another of the same design, with their progress. */
void territory_change_type(Order *order, int from, int to);

/* Puts down cargo that the planet takes, which may colonise it, and settles an own planet. */
void territory_unload(Order *order, Planet *planet, Cargo cargo, double amount);

/* ---- fleet.c ---- */

/* For a form with `ships`: refuses words that were hardly meant for a fleet, and drops the 0. */
gboolean fleet_take_words(Order *order, const Command *form, char **word, GError **error);

/* ---- upgrade.c ---- */

/* Whether X could raise any level of the group, given a planet and its production. */
gboolean upgrade_is_due(const Order *order, const Group *group);

/* ---- production.c ---- */

/* Appends the numbers, as ints and each once, of the own planets that "*" or "3,5,Home" names. */
gboolean read_own_planets(Order *order, const char *word, GArray *planets, GError **error);

/* ---- designs.c ---- */

/* Closes the gaps that deleted types and sciences have left. */
void designs_close(Order *order);
