/* Treaties, and the sight that races share. Each party has a copy of its own, under its own number
 * and with the history that it may know, so a race's view holds nothing of other races' treaties.
 * No rule enforces one. */
#pragma once

#include "galaxy/engine/game.h"

enum {
    TREATY_TEXT_MAX = 4000, /* bytes */
    TURNS_TO_SIGN = 3,      /* a proposal lapses when so many turns have been run */
    PROPOSALS_A_TURN = 10,  /* of one race */
    BYTES_A_TURN = 100000,  /* of those, in the copies of all their other parties */
    PUBLICATIONS_A_TURN = 3,
    TREATIES_IN_FORCE_MAX = 100, /* that a race may have when it proposes or signs */
    ENDED_TREATIES_KEPT = 40,    /* and as many proposals that came to nothing */
    BREACHES_KEPT = 20,          /* of each party in a history */
};

/* The numbers of these enums are stored: add new ones at the end. */

/* Whether a race shows another what it sees, and why. */
typedef enum { NO_TRUST, TRUST_BY_HAND, TRUST_BY_TREATY, TRUSTS } Trust;

typedef enum {
    TREATY_PROPOSED,
    TREATY_IN_FORCE,
    /* Never in force. */
    TREATY_REFUSED,
    TREATY_WITHDRAWN,
    TREATY_LAPSED,
    /* No longer. */
    TREATY_BROKEN,
    TREATY_ENDED,
    TREATY_STATES,
} TreatyState;

typedef enum {
    EVENT_PROPOSED,
    EVENT_SIGNED,
    EVENT_IN_FORCE,
    EVENT_REFUSED,
    EVENT_WITHDRAWN,
    EVENT_LAPSED,
    EVENT_WARNED, /* a signer says that it may break it */
    EVENT_BROKEN,
    EVENT_EXPIRED,
    EVENT_LEFT, /* a party has left the game; that ends a proposal, and a treaty of two */
    EVENT_PUBLISHED,
    /* Breaches, which only the injured party's copy has. */
    EVENT_FIRED,
    EVENT_BOMBED,
    EVENT_KINDS,
} TreatyEventKind;

/* As in files and JSON, in the order of the enums and ending with NULL: "in_force", "bombed". */
extern const char *const treaty_state_names[];
extern const char *const treaty_event_names[];

typedef struct {
    int serial; /* counts all the events that the copy's race has had: see Race.treaty_events */
    int turn;   /* of the position in which it first stands */
    TreatyEventKind kind;
    int race;   /* who did it, or NO_RACE */
    int planet; /* the first of a breach in that turn; else NO_PLANET */
} TreatyEvent;

/* What the server reads in a treaty's text. */
typedef struct {
    gboolean peace, sight; /* PEACE, SIGHT */
    int vote;              /* VOTE race; or NO_RACE */
    gboolean ring; /* VOTE EACH OTHER: each party for the next, and the last for the first */
    int until;     /* UNTIL: it ends when that turn has been run; or 0 */
} TreatyTerms;

typedef struct {
    int number;
    TreatyState state;
    GArray *parties; /* int: the proposer, and then the others in the order of the races */
    char *text;      /* as proposed, with the terms' lines; UTF-8, without a last line feed */
    TreatyTerms terms;
    GArray *history; /* TreatyEvent; the first is the proposal */
} Treaty;

/* ---- Reading ---- */

/* A DEAL is none of these: see deal.h. */
static inline gboolean treaty_terms_any(const TreatyTerms *terms)
{
    return terms->peace || terms->sight || terms->vote != NO_RACE || terms->ring || terms->until;
}

static inline int treaty_proposer(const Treaty *treaty)
{
    return g_array_index(treaty->parties, int, 0);
}

static inline int treaty_proposed_turn(const Treaty *treaty)
{
    return g_array_index(treaty->history, TreatyEvent, 0).turn;
}

/* A proposal lapses when this turn is run. */
int treaty_lapse_turn(const Treaty *treaty);

static inline gboolean treaty_is_over(const Treaty *treaty)
{
    return treaty->state > TREATY_IN_FORCE;
}

gboolean treaty_has_party(const Treaty *treaty, int race);
gboolean treaty_signed_by(const Treaty *treaty, int race);

/* The latest of a kind by a race, or NULL. */
const TreatyEvent *treaty_last_event(const Treaty *treaty, TreatyEventKind kind, int race);

/* For whom a party votes by the terms, or NO_RACE. */
int treaty_vote_of(const Treaty *treaty, int party);

/* NULL if the race has none of this number. */
Treaty *race_treaty(const Race *race, int number);

/* One in force that has SIGHT and this other party, or NULL. */
const Treaty *race_promise_of_sight(const Race *race, int other);

/* Whether it has just these parties and this text. */
gboolean treaty_says(const Treaty *treaty, const GArray *parties, const char *text);

/* A party's copy of the one that `holder` has, or NULL if that race has forgotten it. */
Treaty *treaty_copy_of(const Game *game, int holder, const Treaty *treaty, int party);

/* In their state, terms and signatures. `other` may be NULL. */
gboolean treaty_copies_agree(const Treaty *one, const Treaty *other);

/* A text in lines of at most 70 characters that each begin with "|", so that none can pass for the
 * server's words or run as a command. It has no last line feed. */
char *treaty_text_set_off(const char *text);

/* A whole sentence without the turn, such as "Beta bombed Alpha's planet #4.". `race` is the name
 * of event->race, and `holder` that of the race whose copy it is. */
Message *treaty_event_message(TreatyEventKind kind, const char *race, const char *holder,
                              int planet);

/* ---- Proposing ---- */

/* The one command that proposes a text of any number of lines to races, named as they were typed:
 * O TREATY PROPOSE RACE[,RACE...] "TEXT", without a line feed. No limit on a command's length
 * holds for it. The command refuses a text with an address, since a treaty may become public. */
char *treaty_proposal_command(const char *const *races, const char *text);
gboolean line_proposes_treaty(const char *line);

/* The text in such a command's last word, without control characters or blanks at a line's end. */
char *treaty_proposed_text(const char *word);

/* Refuses (EX_DATAERR) an empty or too long text, and one with an address: an @ between two other
 * characters than blanks. */
gboolean treaty_check_text(const char *text, GError **error);

/* Refuses a term's keyword that is typed with look-alikes, and so would bind nobody. Not for a
 * replay: earlier releases took it as free text. */
gboolean treaty_check_letters(const char *text, GError **error);

/* Reads the terms in a text for these parties. A line that was plainly meant as a term, and is
 * none, is refused (EX_DATAERR) with the cause. */
gboolean treaty_read_terms(const Game *game, const GArray *parties, const char *text,
                           TreatyTerms *terms, GError **error);

/* ---- Changing. Every party's copy follows, as far as the game has it. ---- */

/* Race.treaties: an array that owns its Treaties. */
GPtrArray *treaties_new(void);
GPtrArray *treaties_copy(const GPtrArray *treaties);

/* An empty one at the end of such an array. */
Treaty *treaties_add(GPtrArray *treaties);

/* Gives each party its copy, and returns the proposer's. */
Treaty *treaty_propose(Game *game, const GArray *parties, const char *text, TreatyTerms terms);

/* Adds what `holder`, whose copy this is, does to it, with all that follows: the last signature
 * gives the terms, and an end takes back the sight that they gave. */
void treaty_act(Game *game, int holder, Treaty *treaty, TreatyEventKind deed);

/* Adds an event to one copy alone. */
void treaty_note(Game *game, int holder, Treaty *treaty, TreatyEvent event);

/* Adds an event to all copies, and leaves them in a state. */
void treaty_conclude(Game *game, int holder, Treaty *treaty, TreatyEvent event, TreatyState state);

/* Adds its parties, text and history to the game's announcements. */
void treaty_announce(Game *game, int publisher, const Treaty *treaty);

/* For a race that has just left the game. */
void treaties_lose_race(Game *game, int race);
