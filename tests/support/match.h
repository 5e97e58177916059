/* Games between bots, in memory. */
#pragma once

#include "match_story.h"
#include "old_bots.h"
#include "trick.h"

/* Who plays a race: one of these, or none for the researcher. */
typedef struct {
    Character *character;
    Trickster *trickster;
    char *old; /* a character of the earlier release */
} Entrant;

typedef struct {
    Game *game;
    Entrant *entrants;    /* for each race */
    OldHost *old_host;    /* NULL without old bots */
    int commands, errors; /* of those with a Character */
    double seconds;       /* of the processor, that those took in the last turn */
    GString *mistakes;    /* the commands that failed, each with its verdict */
    int *first_owners;    /* by planet number */
    gboolean *wiped;      /* likewise: whether bombs ever took it from its first owner */
    Story *story;         /* NULL unless the caller gives it one, which it then owns */
} Match;

/* A player is a character's name, a .conf file of one, or one of the yardsticks in docs/bots.md.
 * The `players` take the seats in turn, from a place that depends on the seed. Where the rules
 * have teams, there are two. */
Match *match_new(Rules *rules, int seed, const char *const *players, int races);
void match_free(Match *match);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Match, match_free)

/* The place in `players` of the one who plays a race. */
int match_player(int seed, const char *const *players, int race);

/* As on a server: the tricksters give their orders, and then the bots. `replica`, if given, follows
 * the journals. */
void match_give_orders(Match *match, Game *replica);

/* Every race gives its order, the turn is run, and each race remembers its report. */
void match_turn(Match *match);

/* Up to this turn, or the end of the game. */
void match_play(Match *match, int turn);

/* Takes back a victory, so that play can go on. */
void match_reopen(Match *match);

/* As match_play, with checks: each position is sound, the journals lead to it, and now and then it
 * comes back unchanged from a game file. A victory is set aside, and play goes on. */
void match_soak(Match *match, int turn);

int match_planets_owned(const Match *match);
int match_starting_planets_lost(const Match *match);

/* The race's part of all population. */
double match_share(const Match *match, int race);

/* A built-in rule set, a .conf file, or "all": merchant, frontier and team at once. Else NULL. */
Rules *match_rules(const char *name);

/* The names of those that a soak goes through, as a vector for the caller to free. */
GStrv match_rule_sets(void);
