/* Running a turn. */
#pragma once

#include "galaxy/engine/game.h"

typedef struct {
    /* For a replay: the revision of the rules that ran the turn. 0 is the latest. */
    Revision revision;
    /* For a forecast: no battles, no bombing, no other mishap, and nobody leaves. */
    gboolean peaceful;
    /* For a forecast too: no groups merge, so all keep their numbers. */
    gboolean apart;
    /* If set, for each race where to tell of its plans that the turn ends; or NULL. */
    struct PlanNews *const *news;
    /* If set, called after each phase with its name. */
    void (*after_phase)(const char *name, void *data);
    void *data;
} TurnOptions;

/* Takes the game to its next turn, up to the moment when stored orders are due. It needs every
 * race's groups. `options` may be NULL. */
void turn_run(Game *game, const TurnOptions *options);

/* The order in which the races' stored orders run in the present turn, in a new array. */
int *turn_order_of_races(const Game *game);
