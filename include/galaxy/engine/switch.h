/* Weighted switches, as in SAGA II (MIT, 1960). An outcome's weight is a base plus a weighted sum
 * of state variables, never below 0, and one outcome is drawn in proportion. They are INI text:
 *
 *     [product]                   a switch whose outcomes have only weights
 *     ships = 2 + 10 threat - 0.5 wealth
 *     research = 3
 *
 *     [greeting warm]             one outcome of the switch "greeting", with keys of its own
 *     weight = 1 + friends        1 if left out
 *     text = Well met!
 */
#pragma once

#include "galaxy/engine/random.h"

typedef struct {
    char *name;
    double base;
    int variables;
    double *factors;  /* one for each variable */
    GHashTable *keys; /* use outcome_value */
} Outcome;

typedef struct {
    char *name;
    GPtrArray *outcomes; /* Outcome, as the text lists them */
} Switch;

/* Every Switch in the text, in its order. `variables` names the state, and `keys` what an outcome
 * may have besides a weight; both end with NULL. Anything unknown, repeated or malformed is an
 * EX_CONFIG error that names `origin` and the place. Case matters. */
GPtrArray *switches_parse(const char *text, const char *origin, const char *const *variables,
                          const char *const *keys, GError **error);

/* NULL if there is no such switch. */
const Switch *switches_find(const GPtrArray *switches, const char *name);

/* `state` has a value for each of the variables, in their order. */
double outcome_weight(const Outcome *outcome, const double *state);

/* NULL if the outcome lacks the key. */
const char *outcome_value(const Outcome *outcome, const char *key);

/* NULL if every weight is 0. Takes exactly one number from `random` either way. */
const Outcome *switch_draw(const Switch *choice, const double *state, Random *random);
