/* A battle that a player describes, in the lines that rules/manual.txt explains, and its odds. */
#pragma once

#include "galaxy/engine/odds.h"

enum { SIMULATION_RUNS = 10000 };

/* The default for the work of one description, in the steps of combat_fight. */
enum { SIMULATION_STEPS = 5000000 };

/* Where a squad comes from. */
typedef struct {
    const char *race; /* NULL for an invented design */
    const void
        *real;  /* the Group, SeenGroup or RememberedGroup; NULL for ships that do not exist */
    int number; /* of an own group; else 0 */
    int turn;   /* in which remembered ships, or a remembered design, were last seen; else NEVER */
    const char *source; /* the informant that saw them then; else NULL */
} Origin;

/* The planet that the survivors of one side bomb. */
typedef struct {
    enum { NO_TARGET, IMPLIED, STATED } kind;
    Camp bombers;
    const SeenPlanet *seen; /* NULL if it is invented */
    double population, industry;
    int turn;           /* in which it was last seen, if it is remembered; else NEVER */
    const char *source; /* as in an Origin */
} Target;

/* It borrows the view. */
typedef struct {
    int turn;        /* the view's */
    GArray *squads;  /* Squad: OURS, and then THEIRS */
    GArray *origins; /* Origin, for each */
    Target target;
    const SeenPlanet *spared; /* the scene, if it is no target for the peace with its owner */
    GPtrArray *at_peace;      /* the names of the races attacked that the reader is at peace with */
    Odds *odds; /* from at least one run, and fewer than SIMULATION_RUNS only for lack of steps */
} Simulation;

/* `view` is a race's; with NULL, only invented ships can be named. A mistake is an EX_DATAERR that
 * quotes its line. */
Simulation *simulation_run(Rules *rules, const View *view, const char *text, gint64 steps,
                           GError **error);
void simulation_free(Simulation *simulation);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Simulation, simulation_free)

static inline Squad *simulation_squad(const Simulation *simulation, guint index)
{
    return &g_array_index(simulation->squads, Squad, index);
}
