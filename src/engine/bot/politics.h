/* What a bot works with while it decides on treaties, stances and its vote.
 *
 * Whatever speaks against something is an objection: the words that the other race is told, or NULL
 * if there is none. So the reason that a bot gives is always the one that decided. */
#pragma once

#include "galaxy/engine/memory.h"
#include "galaxy/engine/treaty.h"
#include "steps.h"

enum { PLANETS_NAMED = 4 };

/* It signs the same again once the treaty that it has will end within so many turns. */
enum { TURNS_TO_RENEW = 6 };

/* A warning covers a break within so many turns. */
enum { TURNS_OF_A_WARNING = 5 };

/* It never reckons itself more times as strong as another race. */
#define EDGE_MAX 3

typedef struct {
    int planet;
    double deaths;
} Target;

/* What the bot makes of another race; of its own, it has only `people` and `navy`. */
typedef struct {
    /* In the last turn. */
    gboolean spared; /* its warships were at a planet where they could have hurt the bot */
    gboolean shot;   /* it fired at the bot's ships unprovoked */
    gboolean bombed;

    gboolean clashed; /* the two have fought lately */
    double people;    /* on its planets that the bot knows */
    double near;      /* the same, counting for less the farther they are */
    double navy;      /* the mass of the warships that the bot has lately seen of it */

    double menace;    /* the bot's people that its ships could kill where they are, or are bound */
    double overhead;  /* the same for those alone that are there */
    gboolean inbound; /* some have just set out */
    int menaced;      /* on how many planets */
    Target targets[PLANETS_NAMED]; /* the worst of them */

    /* In this order. */
    gboolean in_doubt;  /* the bot has a quarrel with it over a treaty */
    gboolean addressed; /* it has been told what becomes of its treaties */
    gboolean reassured; /* it has been told of a quarrel with another party */
    gboolean foe;       /* the bot has broken with it, and means war */
    gboolean waiting;   /* its signature may cross this order, so no war can begin */
} Relation;

typedef struct {
    Bot *bot;
    const View *view;
    int self;
    double trait[TRAITS];
    Relation *relations; /* by race */
    double needed;       /* the people whose votes win the game */
    int leader;          /* the race that must be stopped, or NO_RACE */
    int quarry;          /* the one whose planets it wants most, or NO_RACE */

    /* As the order leaves them. */
    GPtrArray *binding; /* Treaty: those with terms that are in force */
    GPtrArray *pending; /* Treaty: those that it has signed, and that wait for others */
    int vote;
} Court;

/* Over the living races but the bot's own. */
#define FOR_EACH_RIVAL(race, court)                                                                \
    for (int race = 0; race < (court)->view->race_count; race++)                                   \
        if (race != (court)->self && !(court)->view->races[race].dead)

/* Over those of them that are parties; `party` is a `const int *`. */
#define FOR_EACH_PARTNER(party, court, treaty)                                                     \
    FOR_EACH_IN (const int, party, (treaty)->parties)                                              \
        if (*party != (court)->self && !(court)->view->races[*party].dead)

static inline const char *name_of(const Court *court, int race)
{
    return court->view->races[race].name;
}

static inline double people_of(const Court *court, int race)
{
    return court->view->races[race].standing.population;
}

/* The people whose votes went to a race at the last count. */
static inline double backers_of(const Court *court, int race)
{
    return court->view->races[race].standing.votes * court->bot->rules->population_per_vote;
}

static inline double percent_of_all(const Court *court, double people)
{
    return 100 * people / fmax(court->bot->people, 1);
}

static inline gboolean is_team_mate(const Court *court, int race)
{
    return court->view->own->team != NO_TEAM &&
           court->view->races[race].team == court->view->own->team;
}

static inline gboolean has_vote(const TreatyTerms *terms)
{
    return terms->ring || terms->vote != NO_RACE;
}

static inline gboolean has_terms(const Treaty *treaty)
{
    return treaty->terms.peace || treaty->terms.sight || has_vote(&treaty->terms);
}

/* ---- relations.c ---- */

/* Fills in what the view and the memory show of each race. */
void relations_measure(Court *court);

gboolean is_neighbour(const Court *court, int race);

/* Whether the bot has seen no navy of it to speak of. */
gboolean seems_unarmed(const Court *court, int race);

/* ---- menace.c ---- */

void menace_measure(Court *court);

/* Whether a race could kill so many of the bot's people that no time is to be lost. */
gboolean menace_is_mortal(const Court *court, int race);

/* Whether there is nothing against it but ships on the radar, which may be freighters, or
 * another race's. To be at war before they land would not save one planet. */
gboolean menace_is_doubtful(const Court *court, int race);

Message *objection_to_bombers(const Court *court, int race);

/* ---- aims.c ---- */

/* Chooses the leader and the quarry. */
void aims_choose(Court *court);

/* Whether all its treaties with a race end so soon that it need not break one to attack. */
gboolean can_wait_out(const Court *court, int race);

/* NULL for any race but the leader; and for any but those two. */
Message *objection_to_leader(const Court *court, int race);
Message *objection_to_aims(const Court *court, int race);

/* ---- record.c: what the treaties' histories tell ---- */

/* The first in a list that a race is party to, or NULL. */
const Treaty *treaty_among(const GPtrArray *treaties, int race);

/* The turn in which it came into force, or NEVER. */
int in_force_since(const Treaty *treaty);

/* For how many turns in all the two have had treaties in force, since one was last broken. */
int turns_of_faith(const Court *court, int race);

/* The latest shot or bomb of a race's in the history, or NULL. */
const TreatyEvent *last_breach(const Treaty *treaty, int race);
Message *breach_message(const TreatyEvent *breach);

/* The turn in which a race broke a treaty of two without having warned, or NEVER. */
int sudden_break(const Treaty *treaty, int race);

/* Whether another bot may be signing a proposal of the bot's in this very turn. */
static inline gboolean may_be_signed_now(const Court *court, const Treaty *treaty)
{
    return court->view->turn <= treaty_proposed_turn(treaty) + 1;
}

gboolean is_traitor(const Court *court, int race);
Message *objection_to_record(const Court *court, int race);

/* ---- votes.c ---- */

/* Of the votes that win, so many are close to it. */
#define CLOSE 0.9

double ring_people(const Court *court, const Treaty *treaty);

/* Whether the bot's vote, with those that a race gets from elsewhere, could make it the only
 * winner. */
gboolean would_crown(const Court *court, const Treaty *treaty, int race);

/* The treaty in force that has the bot's vote, or NULL. */
const Treaty *vote_pledge(const Court *court);

/* Whether the last count shows that a party did not vote as it had promised. */
gboolean broke_its_vote(const Court *court, const Treaty *treaty, int party);

void vote_cast(Court *court);

/* ---- alliance.c ---- */

/* To the vote that a treaty asks of it, in words for `reader`: before it signs, and afterwards. */
Message *objection_to_vote(const Court *court, const Treaty *treaty, int reader);
Message *objection_to_pledge(const Court *court, const Treaty *treaty, int reader);

/* ---- terms.c ---- */

/* Whether it would end a war, though guns are over its planets, so as to turn on the leader. */
gboolean wants_truce(const Court *court, int race);

/* The most turns of peace that it signs for; 0 if there is no limit. */
int longest_peace(const Court *court);

/* To a proposal, in words for `reader`, who is a party. It may be a draft with no history. */
Message *objection_to_treaty(const Court *court, const Treaty *treaty, int reader);

/* The lines of a text that has just these terms, with `between` between them. */
char *terms_text(const Court *court, const TreatyTerms *terms, const char *between);

/* ---- The steps, in their order: promises.c, answers.c and offers.c ---- */

void promises_review(Court *court);
void proposals_answer(Court *court);
void offers_make(Court *court);
