/* How a player's own seat stands: what it owes, what it has sent, and what waits. Nothing is
 * changed. */
#pragma once

#include "galaxy/engine/treaty.h"
#include "galaxy/service/access.h"
#include "galaxy/service/review.h"
#include "galaxy/service/snapshot.h"

typedef struct {
    const Player *player; /* borrowed */
    SeatState state;
    gboolean leaving; /* it has sent Q */
    int away_until;   /* the last turn that the computer plays under @ AWAY; or 0 */
    int unread;       /* letters */
    int proposals;    /* treaties that wait for its signature */
} Standpoint;

Standpoint overview_standpoint(Host *host, const Player *player);

/* A Standpoint for each of the Players, the most urgent first. */
GArray *overview_standpoints(Host *host, const GPtrArray *players);

/* A time in the zone of the game's schedule. */
Message *overview_date(const HostedGame *hosted, gint64 time);

/* The Positions whose reports it may have, oldest first. */
GArray *overview_turns(Host *host, const Player *player);

typedef struct {
    gint64 time;
    gboolean from_store; /* it ran as the turn began */
    int stored_for;      /* the later turn for which it was stored; or 0 */
    char *commands;      /* that have run, a line each */
    char *failures;      /* likewise */
} GivenOrder;

/* A GivenOrder for each order of the present turn, oldest first; none of a former player's. */
GArray *overview_orders_given(Host *host, const Player *player);

/* ---- What waits. A `mark` is a word for just this content, by which it can be cancelled. ---- */

typedef struct {
    int turn; /* of stored orders; 0 for a standing order */
    char *commands, *mark;
    char *cancellation; /* the commands that take it back */
} Waiting;

typedef struct {
    GArray *standing; /* Waiting, but for an @ AWAY */
    GArray *stored;   /* Waiting: one for each turn */
    GArray *closed;   /* Waiting: the turns that C has countermanded */
    int away_limit;   /* for how many turns it may go away now */
} Agenda;

/* Refuses a race that can give no orders. */
Agenda *overview_agenda(Host *host, const Player *player, GError **error);
void agenda_free(Agenda *agenda);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Agenda, agenda_free)

/* ---- Treaties ---- */

/* What a page polls. Another race's proposal leaves the situation as it is. */
typedef struct {
    char *situation;   /* its situation_word, which the caller frees */
    int treaty_events; /* grows with all that happens to the race's treaties */
    int proposals;
} Glance;

Glance overview_glance(Host *host, const Player *player);

/* The present position, whose view has them. Refuses a race that has left the game. */
Snapshot *overview_treaties(Host *host, const Player *player, GError **error);

/* A word for its parties and its text. After a rollback, its number may be another's. */
char *overview_treaty_mark(const Treaty *treaty);

/* ---- The O options that take one of a few words ---- */

typedef enum {
    OPTION_GIFTS,
    OPTION_PACK,
    OPTION_HTML,
    OPTION_JSON,
    OPTION_PROTOCOLS,
    OPTION_MEMORY,
    OPTION_CODE,
    OPTION_WRAP,
    OPTION_NEWS,
    OPTIONS,
} PlayerOption;

typedef struct {
    const char *name;
    const char *const *words; /* up to a NULL */
} OptionForm;

extern const OptionForm option_forms[OPTIONS];

/* Sets the word that each has now. Refuses a race that can give no orders. */
gboolean overview_options(Host *host, const Player *player, const char *words[OPTIONS],
                          GError **error);
