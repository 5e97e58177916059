/* What the kinds of plan share. They read only their own race, its planets and those at which it
 * has ships in orbit; all else they learn from the answers to their commands. */
#pragma once

#include "../orders/plans.h"
#include "galaxy/engine/view.h"

/* Runs a command, and journals it if it works. */
gboolean plan_command(Order *order, GError **error, const char *format, ...) G_GNUC_PRINTF(3, 4);

/* Gives the race a changed copy of one of its plans; or, if that has no steps, cancels it. */
void plan_restate(Order *order, const Plan *plan);

static inline Message *order_place(const Order *order, int planet)
{
    return plan_place(order->game, order->self, planet);
}

/* Of a planet whose product has been changed. */
void tell_of_product(const Order *order, const Planet *planet, PlanNews *news);

/* In this order, so that ships which join a fleet leave with it, and settlers get the colonists
 * that the player has not asked for. */
void run_rallies(Order *order, PlanNews *news);
void run_itineraries(Order *order, PlanNews *news);
void run_queues(Order *order, PlanNews *news);

/* The plans that the bots' code carries out: @ SETTLE, @ SCOUT and @ AWAY. */
char *chores_write(const View *view);
void chores_run(Order *order, const char *commands, PlanNews *news);
