/* What is wrong with a plan that a player gives, or worth a remark, as the position stands. */
#include "plans.h"

static gboolean has_step(const Plan *plan, StepKind kind)
{
    FOR_EACH_IN (const Step, step, plan->steps)
        if (step->kind == kind)
            return TRUE;
    return FALSE;
}

static gboolean check_ships(Order *order, const Plan *plan, int fleet, GError **error)
{
    gboolean holds = FALSE, flies = has_step(plan, STEP_GO);

    for (const Group *group = roster_fleet_first(order, fleet); group;
         group = roster_fleet_next(order, group)) {
        const ShipType *type = race_type(order->race, group->type);

        if (flies && type->part[DRIVE] == 0)
            return refuse(error, "fleet %s cannot move: type %s has no drive", plan->name,
                          type->name);
        holds |= type->part[CARGO] > 0;
    }
    return holds || !(has_step(plan, STEP_LOAD) || has_step(plan, STEP_UNLOAD)) ||
           refuse(error, "fleet %s cannot carry cargo: none of its ships has a hold", plan->name);
}

static gboolean check_itinerary(Order *order, const Plan *plan, GError **error)
{
    const Step *last = plan_last_step(plan);
    int fleet, other = NO_FLEET;

    if (!read_fleet(order, plan->name, &fleet, error) ||
        (last->kind == STEP_JOIN && !read_fleet(order, last->fleet, &other, error)))
        return FALSE;
    if (other == fleet)
        return refuse(error, "fleet %s cannot join itself", plan->name);
    return order_charge(order, roster_fleet_size(order, fleet), error) &&
           check_ships(order, plan, fleet, error);
}

static gboolean check_one_task(const Order *order, const Plan *plan, GError **error)
{
    PlanKind kind = plan->kind == PLAN_SETTLE ? PLAN_SCOUT : PLAN_SETTLE;
    const Plan *other = race_plan(order->race, kind, NO_PLANET);

    FOR_EACH_IN (const Step, step, plan->steps)
        if (other && plan_has_product(other, step->product))
            return refuse(error, "type %s is under @ %s, and cannot do both; cancel that first",
                          race_type(order->race, step->product.index)->name, plan_names[kind]);
    return TRUE;
}

static gboolean check_absence(const Order *order, const Plan *plan, GError **error)
{
    int played = order_is_ahead(order) ? 0 : order->race->turns_away;

    if (order->result->quit)
        return refuse(error, "your race is leaving the game; to stay, send this without Q");
    return played + plan_step(plan, 0)->count <= AWAY_TURNS_MAX ||
           refuse_limit(error,
                        "the computer plays a race for at most %d turns running, and has played "
                        "the last %d; that leaves %d, unless you play a turn yourself",
                        AWAY_TURNS_MAX, played, MAX(AWAY_TURNS_MAX - played, 0));
}

gboolean check_plan(Order *order, const Plan *plan, GError **error)
{
    if (plan->planet != NO_PLANET && game_planet(order->game, plan->planet)->owner != order->self)
        return refuse(error, "planet %d is not yours", plan->planet);
    switch (plan->kind) {
    case PLAN_FLEET:
        return check_itinerary(order, plan, error);
    case PLAN_SETTLE:
    case PLAN_SCOUT:
        return check_one_task(order, plan, error);
    case PLAN_AWAY:
        return check_absence(order, plan, error);
    default:
        return TRUE;
    }
}

/* ---- Remarks ---- */

static void remark_on_range(Order *order, const Plan *plan)
{
    FOR_EACH_IN (const Step, step, plan->steps) {
        GError *error = NULL;

        if (step->kind == STEP_GO &&
            !territory_reaches(order, game_planet(order->game, step->planet), &error)) {
            order_remark(order, "the ships will wait for more range: %p",
                         error_steal_cause(&error));
            return;
        }
    }
}

static gboolean goes_anywhere(const Plan *plan)
{
    int stop = NO_PLANET;

    FOR_EACH_IN (const Step, step, plan->steps) {
        if (step->kind == STEP_GO && stop != NO_PLANET && step->planet != stop)
            return TRUE;
        stop = step->kind == STEP_GO ? step->planet : stop;
    }
    return FALSE;
}

static void remark_on_itinerary(Order *order, const Plan *plan)
{
    if (roster_fleet_by_hand(order, roster_find_fleet(order, plan->name)))
        order_remark(order, "it begins in the next turn, since you have ordered the fleet by hand "
                            "in this one");
    if (plan->repeat && has_step(plan, STEP_LOAD) && !has_step(plan, STEP_UNLOAD))
        order_remark(order, "it has no UNLOAD, so the cargo stays aboard");
    if (plan->repeat && !goes_anywhere(plan) && !has_step(plan, STEP_WAIT))
        order_remark(order, "it names no second planet, so its steps run once in each turn");
}

/* A planet cannot build for part of a turn. */
static void remark_on_surplus(Order *order, const Planet *planet, const Step *step)
{
    const ShipType *type = race_type(order->race, step->product.index);
    double missing = planet->stock[MAT] > 0 ? 0 : type_mass(type);
    double ships =
        count_down(planet_production(order->game, planet) /
                   type_cost_with_mining(order->rules, type, missing, planet->resources));

    if (ships >= 2.0 * step->count)
        order_add_remark(order,
                         message_counted("a planet builds for whole turns, and this one makes "
                                         "about %.0f %s in one",
                                         (gint64)MIN(ships, G_MAXINT), ships, type->name));
}

static void remark_on_queue(Order *order, const Plan *plan)
{
    const Planet *planet = game_planet(order->game, plan->planet);
    g_autoptr(Plan) begun = plan_copy(plan);

    queue_move_on(begun, order->race, planet);
    if (planet->by_hand)
        order_remark(order, "it begins in the next turn, since you have given the planet a P in "
                            "this one");
    else if (round2(planet->progress) > 0 &&
             !products_equal(plan_step(begun, 0)->product, planet->product))
        order_remark(order, "the %.2f of production in an unfinished ship will be lost",
                     round2(planet->progress));
    FOR_EACH_IN (const Step, step, plan->steps)
        if (step->count > 0) {
            remark_on_surplus(order, planet, step);
            return;
        }
}

/* A slip in the name would start a second fleet. */
static void remark_on_rally(Order *order, const Plan *plan)
{
    const Step *last = plan_last_step(plan);
    GError *error = NULL;
    int fleet;

    if (last->kind == STEP_JOIN && !read_fleet(order, last->fleet, &fleet, &error))
        order_remark(order, "the first ships will start a new fleet, as %p",
                     error_steal_cause(&error));
}

static void remark_on_absence(Order *order, const Plan *plan)
{
    int turns = plan_step(plan, 0)->count;

    order_remark_plural(order, "the computer plays your race for %d turn, as a %s",
                        "the computer plays your race for %d turns, as a %s", turns, turns,
                        plan->name);
    order_remark(order, "it fights those whom you are at war with, and your next order ends it");
}

void remark_on_plan(Order *order, const Plan *plan)
{
    remark_on_range(order, plan);
    if (plan->kind == PLAN_FLEET)
        remark_on_itinerary(order, plan);
    else if (plan->kind == PLAN_PLANET)
        remark_on_queue(order, plan);
    else if (plan->kind == PLAN_RALLY)
        remark_on_rally(order, plan);
    else if (plan->kind == PLAN_AWAY)
        remark_on_absence(order, plan);
}
