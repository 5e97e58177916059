/* A race's commands: text and a game in, a changed game and a protocol out. */
#pragma once

#include "galaxy/engine/game.h"
#include "galaxy/engine/seat.h"

typedef struct {
    int command_length; /* in characters */
    int turns_ahead;
    int types, sciences, fleets, conferences;
    int merges; /* in one order; uniting types and moving 50,000 groups in fleets count too */
    /* A race may have `groups`, or its even share of `game_groups`, besides those that it was
     * given, and may give away as many in a turn. */
    int groups, game_groups;
} OrderLimits;

/* What an order needs from the host. */
typedef struct {
    Seat *seat;               /* the O command changes it */
    const char *sender;       /* of the letter; may be NULL */
    const char *address_page; /* if set, O ADDR fails and points there */
    OrderLimits limits;
    int ahead;               /* if it is only tried now, by how many turns it is early; else 0 */
    gboolean keeps_away;     /* it does not end @ AWAY, as a letter from the player does */
    const StandIn *stand_in; /* who gives it, if not the seat's own player */
    int stand_ins;           /* that the seat has */
    gboolean mails_nothing;  /* as in a practice game */
    /* Whether any other race on the server subscribes to the conference. */
    gboolean (*conference_exists)(const char *name, void *data);
    /* Why this valid address may not become the seat's or a stand-in's, or NULL. */
    Message *(*address_refusal)(const char *address, void *data);
    void *data;
} OrderContext;

/* What became of one command. */
typedef struct {
    char *command; /* on one line, and cut short if it is past the limit */
    gboolean failed;
    gboolean may_pass; /* it failed ahead of its turn, but for a cause that time can change */
    Message *remark;   /* the cause of a failure; else a remark, or NULL */
} Answer;

/* What an order leaves for the host to do. */
typedef struct {
    GArray *answers;  /* Answer, for each command */
    GString *journal; /* for order_replay; a command that failed is a comment in it */
    int commands, errors;
    int misread;  /* commands that worked, with a word that was read otherwise than it looks */
    int doubts;   /* commands that may_pass, which are not among the errors */
    int numbered; /* commands that name a group by its number; counted only ahead of their turn */
    GString *sections;       /* the letters that Z asked for, each once; empty without a Z */
    gboolean last_report;    /* ZL */
    gboolean forecast;       /* F */
    gboolean list_stored;    /* C alone */
    gboolean new_password;   /* O PASS */
    gboolean quit;           /* Q: all the race's stored orders are to be discarded */
    gboolean came_back;      /* it has ended @ AWAY */
    gboolean finish;         /* a bare #finish line */
    gboolean unfinish;       /* a bare #unfinish line; of the two, the later one counts */
    GArray *discarded;       /* int: turns whose stored orders C discards */
    gboolean ends_stand_ins; /* O TEMPPASS REMOVEALL */
    GPtrArray *stand_ins; /* StandIn: those that it asks for after that, as yet without passwords */
} OrderResult;

static inline gboolean order_asks_for_state(const OrderResult *result)
{
    return result->sections->len || result->forecast;
}

/* The lines of an order without blank lines, comments or passwords: the only form in which it is
 * run or kept. Q still works in it if, and only if, it gave `password`. */
char *order_redact(const char *text, const char *password);

int order_count_commands(const char *text);

/* An order with other names for the races that its commands name. `names` maps old to new. */
char *order_follow_names(const char *text, GHashTable *names);

/* An order without the commands that are about its player, and not about the galaxy: O ADDR, O
 * PASS, O TEMPPASS, Q and the marks of finishing. */
char *order_without_personal(const char *text, int *removed);

/* An order without its O TREATY commands. */
char *order_without_diplomacy(const char *text);

/* Only those commands of an order that make, change or delete names (D, H, J, N, T, +, - and B
 * for a fleet), or that free a type or a science for deleting (K and P). */
char *order_only_naming(const char *text);

/* Whether a line is plainly meant as a command: it has the letter, or a word that means it, and as
 * many words as a form takes. */
gboolean order_is_plain_command(const char *line);

/* Whether a Q has worked in the run that wrote `journal`. */
gboolean order_quits(const char *journal);

/* For each race, whether running the order needs its groups; in a new array. */
gboolean *order_needs(const Game *game, int race, const char *text);

/* Ends the silence and the absence of a living race, and runs its commands, as order_redact left
 * them. */
OrderResult *order_run(Game *game, int race, const char *text, const OrderContext *context);

/* Changes the game as the run that wrote `journal` did, whatever the host's limits are now.
 * FALSE if a command that succeeded then fails now. */
gboolean order_replay(Game *game, int race, const char *journal);

/* The same for what standing orders wrote, which ends no silence and is not marked as by hand. */
gboolean plans_replay(Game *game, int race, const char *journal);

/* Gives a race the standing orders of these @ lines, as plan_append wrote them, whether or not it
 * still has their fleets and planets. Any other line is refused. */
gboolean plans_restore(Game *game, int race, const char *lines, GError **error);

/* The commands of a journal that may be published, which replay to the same game. Left out are
 * those that failed or change no position, and any first word that could be an address or a
 * password, but for its letter. What remains is numbers, keywords and names. */
char *order_public(const char *journal);

void order_result_free(OrderResult *result);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(OrderResult, order_result_free)
