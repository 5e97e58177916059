/* A rule set: every constant and switch of the game. rules/standard.conf explains each key. */
#pragma once

#include "galaxy/engine/house_rules.h"
#include "galaxy/engine/name.h"

enum { PLANET_KINDS = 5 };

typedef struct {
    double size_min, size_max;
    double resources_min, resources_max;
    double share; /* a weight among the kinds */
    double gap;   /* from home worlds and from its own kind */
} PlanetKind;

#define HOUSE_CONSTANTS(house, name, Constants) Constants name;

typedef struct {
    Name name;
    char *schedule; /* of a new game */

    double side_factor;
    int planets_per_race;
    double planet_gap;
    double start_tech;
    double home_size, home_resources, home_gap;
    int daughters;
    double daughter_size, daughter_near, daughter_far;
    PlanetKind kinds[PLANET_KINDS]; /* giant, large, ordinary, rich, asteroid */

    double industry_share, population_share;
    double research_cost, capital_cost, ship_cost, upgrade_cost;
    double growth, people_per_colonist;

    double speed_factor, range_factor, radar_factor;
    double hold_divisor;

    double defence_mass, odds_base, least_chance, bombing_divisor;
    int protocol_lines;

    gboolean gifts, alliances;
    double population_per_vote, victory_share;
    int silence_warning, silence_public, silence_limit;

    gboolean teams;
    int team_size;
    double team_gap, team_side_factor, team_cluster_factor;

    gboolean has[HOUSES]; /* always TRUE for CLASSIC */
    HOUSE_RULES(HOUSE_CONSTANTS)
} Rules;

/* A rule set from INI text, which needs only what differs from the standard one. `origin` names
 * the text in errors. Rules never change once made, and are shared by reference. */
Rules *rules_parse(const char *name, const char *text, const char *origin, GError **error);

/* One of the rule sets in rules/; NULL if there is none of that name. */
Rules *rules_builtin(const char *name);

/* The names of those, as a vector for the caller to free. */
GStrv rules_builtin_names(void);

/* Every key that is in force, for a game to keep: rules_parse reads it back exactly. */
char *rules_print(const Rules *rules);

Rules *rules_ref(Rules *rules);
void rules_unref(Rules *rules);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Rules, rules_unref)
