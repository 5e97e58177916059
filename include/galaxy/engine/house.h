/* A house rule: a mechanic that a rule set may switch on. It is one module in src/engine/house,
 * which the rest of the engine knows only by its HouseRule. */
#pragma once

#include "galaxy/base/settings.h"
#include "galaxy/engine/creation.h"
#include "galaxy/engine/phase.h"

/* Runs after a classic phase, and after what earlier house rules do there. */
typedef struct {
    ClassicPhase after;
    Phase phase;
} HousePhase;

typedef struct {
    int index;           /* FINANCE and so on */
    const char *keyword; /* in orders and game files */
    const char *label;   /* in reports */
} HouseProduct;

/* Any hook or list may be NULL, and a list ends with {0}. A game without the house rule calls no
 * hook but `absence`. */
typedef struct {
    const char *name;    /* of its section in a rule set, and of its chapter in rules/house/ */
    char letter;         /* by which Z asks for its sections */
    const Setting *keys; /* fields of Rules; the first is its switch */

    const HousePhase *phases;
    const struct Command *commands;
    const HouseProduct *products;

    /* "this game has no ...", for whoever orders one of those commands or products. */
    Message *(*absence)(void);

    /* Refuses what the bounds of single keys cannot, and derives what it needs. */
    gboolean (*prepare)(Rules *rules, GError **error);
    void (*clear_rules)(Rules *rules);

    /* Its state, game->house[house]. A copy holds only what `reader` may know, and is all that a
     * view or a forecast gets. */
    void *(*begin)(const Game *game);
    void *(*copy)(const void *state, int reader);
    void (*end)(void *state);

    /* One of the `shooters` ships that a group has left has destroyed a ship, with this attack
     * against this defence. The group keeps its number of ships until the battle is over. */
    void (*kill)(const Rules *rules, Group *group, gint64 shooters, double attack, double defence);

    /* In place of the classic galaxy: the most races that fit (0 with an error if `size` is
     * impossible), and a galaxy_empty with its planets laid out. */
    int (*seats)(const Rules *rules, double size, GError **error);
    Game *(*create)(const GalaxyPlan *plan);
} HouseRule;

#define HOUSE_DECLARATION(house, name, Constants) extern const HouseRule name##_rule;
HOUSE_RULES(HOUSE_DECLARATION)

/* NULL for CLASSIC. */
extern const HouseRule *const house_rules[HOUSES];

/* Steps through the house rules that a rule set has, and that have a hook. */
#define FOR_EACH_HOUSE(house, rules, hook)                                                         \
    for (House house = CLASSIC + 1; house < HOUSES; house++)                                       \
        if ((rules)->has[house] && house_rules[house]->hook)

/* Rows of the keys of a rule set. */
#define RULE_KEY(section, key, type, field, min, max)                                              \
    {                                                                                              \
        section, key, type, offsetof(Rules, field), min, max                                       \
    }
#define HOUSE_SWITCH(name, house) RULE_KEY(#name, #name, SETTING_FLAG, has[house], 0, 0)
#define HOUSE_REAL(name, key, min, max) RULE_KEY(#name, #key, SETTING_REAL, name.key, min, max)

/* Fills `to` with copies, for a reader, of the states in `from`; and frees such states. */
void house_copy(const Rules *rules, void *to[HOUSES], void *const from[HOUSES], int reader);
void house_end(const Rules *rules, void *states[HOUSES]);

/* The Z letters of a rule set's house rules. */
void house_letters(const Rules *rules, char letters[HOUSES]);

/* The chapters of the players' manual for a rule set's house rules, with its figures; or "". */
char *house_manual(const Rules *rules, const Language *language);
