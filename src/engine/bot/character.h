/* What a character's switches may ask about, and what they decide. */
#pragma once

#include "galaxy/engine/bot.h"
#include "galaxy/engine/switch.h"

/* Each is from 0 to 1. docs/bots.md says what they measure. */
typedef enum {
    /* Of the race. The first four are in the order of Tech. */
    OF_DRIVE,
    OF_WEAPONS,
    OF_SHIELDS,
    OF_CARGO,
    AGE,
    ROOM,
    THREAT,
    ARMS,
    WEALTH,
    PREY,
    OUTGUNNED,
    SWARM,
    UNCOVERED,
    BEHIND,
    SHARE,
    LEADER,
    PERIL,
    FRONTS,
    PACT,
    BACKED,
    /* Of the planet whose product is being chosen. */
    IDLE,
    UNSCOUTED,
    STRANDED,
    UNGUARDED,
    BESET,
    NEEDED,
    BEGUN,
    DEFICIT,
    UNTRADED,
    /* Of the race towards which a stance is being chosen. */
    GOODWILL,
    SHOT,
    BOMBED,
    MIGHT,
    NEIGHBOUR,
    UNARMED,
    RUNAWAY,
    CLASHED,
    TRAITOR,
    VARIABLES,
} Variable;

typedef enum {
    PRODUCT,
    RESEARCH,
    AT_WAR,
    AT_PEACE,
    VOTE,
    WARSHIP,
    POSTURE,
    MARKET,
    TEMPER, /* this and those after it may be left out */
    SETTLING,
    CHOICES
} Choice;

/* The outcomes of the choices. Those of RESEARCH are the Techs; WARSHIP, POSTURE and MARKET
 * have their own below. */
typedef enum {
    MAKE_CAPITAL,
    MAKE_RESEARCH,
    MAKE_WARSHIP,
    MAKE_SETTLER,
    MAKE_SCOUT,
    MAKE_SENTRY,
    MAKE_FINANCE,
    MAKE_TRADE,
    MAKE_DRONE,
} Making;
typedef enum { STAY, CHANGE } Stance;
typedef enum { FOR_SELF, FOR_FRIEND, FOR_LEADER } Ballot;

/* The weights of TEMPER are not drawn from, but are the traits themselves. docs/bots-diplomacy.md
 * explains them. */
typedef enum {
    TERM,
    LOYALTY,
    GRUDGE,
    CAUTION,
    TOLERANCE,
    ALARM,
    OPENNESS,
    PARTNER,
    ALLIANCE,
    COURTSHIP,
    AMBITION,
    PUBLICITY,
    TRAITS,
} Trait;

/* A warship of any size. */
typedef struct {
    const char *name;
    int guns;            /* at most */
    double pierce;       /* it has fewer guns if their attack were below so many rivals' defences */
    double mass, speed;  /* at most */
    double share[TECHS]; /* of the mass; they add up to 1 */
} Pattern;

/* How readily a bot attacks. */
typedef struct {
    double odds;   /* the least chance of winning that it accepts */
    double margin; /* it sends so many times the strength that it sees */
} Posture;

/* On what terms it trades. Prices are multiples of the opening ones. */
typedef struct {
    double pays, asks; /* at most, and at least */
    double lot;        /* the steps that a price would move in a turn if every race traded so */
} Terms;

/* How it spreads its people. */
typedef struct {
    double drive, hold; /* of a new settler */
    double first;       /* the colonists that a free planet gets first */
    double claim;       /* how many times the worth of its room a free planet has */
    double fill;        /* beyond this share of its size, a planet is left to fill up by itself */
    double unseen;      /* the size that it takes an unknown planet to have; 0 to wait for scouts */
} Settling;

/* For a character that names no other, and for standing orders. */
extern const Settling usual_settling;

double character_trait(const Character *character, Trait trait, const double *state);

/* As character_parse, but the switches of `changes` replace those of the same names. */
Character *character_parse_changed(const char *text, const char *origin, const char *changes,
                                   const char *their_origin, GError **error);

/* These draw an outcome. If every weight is 0, that is the first. */
int character_choose(const Character *character, Choice choice, const double *state,
                     Random *random);
const Pattern *character_pattern(const Character *character, const double *state, Random *random);
const Posture *character_posture(const Character *character, const double *state, Random *random);
const Settling *character_settling(const Character *character, const double *state, Random *random);
const Terms *character_terms(const Character *character, const double *state, Random *random);
