/* Carrying out standing orders, just before a turn. All that they do, and each step that they get
 * past, is written as ordinary commands, so a replay needs only those. */
#pragma once

#include "galaxy/engine/orders.h"
#include "galaxy/engine/plan.h"
#include "galaxy/engine/view.h"

typedef struct {
    int race;
    char *journal; /* for plans_replay */
} PlanOrder;

typedef struct {
    GArray *orders; /* PlanOrder, as they ran; a race may have two */
    int race_count;
    PlanNews **news; /* for each race; NULL for one without plans */
} PlanRun;

/* Runs the plans of every race in a whole game. A game that was made from a view and has run no
 * turn gives that view as `source`; any other gives NULL. Without `limits`, none hold. */
PlanRun *standing_run(Game *game, const OrderLimits *limits, const View *source);

void plan_run_free(PlanRun *run);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PlanRun, plan_run_free)
