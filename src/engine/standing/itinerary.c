/* @ FLEET: takes each fleet through the steps that it can do in this turn. */
#include "fleet_steps.h"

/* Steps that are still to be done at a stop keep a GO before them, so that a fleet which is called
 * away comes back. Under REPEAT the steps done there need theirs too, and so it is a second one. */
static void keep_stop(Trip *trip, Step arrival)
{
    Plan *plan = trip->plan;

    if (plan->steps->len == 0 || plan_step(plan, 0)->kind == STEP_GO)
        return;
    if (plan->repeat && plan_last_step(plan)->kind == STEP_GO)
        g_array_set_size(plan->steps, plan->steps->len - 1);
    if (plan->steps->len < PLAN_STEPS_MAX) {
        g_array_prepend_val(plan->steps, arrival);
        trip->present = 1;
    }
}

/* No step is taken twice in a turn. */
static Outcome take_steps(Trip *trip)
{
    Plan *plan = trip->plan;
    Outcome outcome = DONE;
    Step arrival = {0};

    for (guint round = plan->steps->len; round > 0 && outcome == DONE; round--) {
        Step step = *plan_step(plan, 0);

        outcome = trip_take_step(trip);
        if (outcome == DONE || outcome == DONE_FOR_TURN)
            plan_advance(plan);
        if (outcome == DONE && step.kind == STEP_GO)
            arrival = step;
    }
    if (arrival.planet != NO_PLANET && outcome != DONE)
        keep_stop(trip, arrival);
    return outcome;
}

static void tell(Trip *trip, Outcome outcome, PlanNews *news)
{
    const Plan *plan = trip->plan;
    const Order *order = trip->order;
    g_autoptr(GString) step = g_string_new(NULL);

    if (!message_is_empty(trip->deeds))
        tell_deed(news, MEANING("a fleet and its deeds", "%s: %p."), plan->name,
                  message_list(g_steal_pointer(&trip->deeds), LIST_COMMAS));
    if (trip->cause)
        step_append(order->race, plan_step(plan, trip->present), step);
    if (outcome == WAITS)
        tell_trouble(news, "%s waits at %p for \"%s\": %p.", plan->name,
                     order_place(order, trip->planet->number), step->str, trip->cause);
    else if (outcome == NEVER)
        tell_trouble(news, "The itinerary of %s ends at %p, as \"%s\" can never be done: %p.",
                     plan->name, order_place(order, trip->planet->number), step->str, trip->cause);
    else if (plan->steps->len == 0 && roster_fleet_size(trip->order, trip->fleet) > 0)
        tell_trouble(news, "%s is at %p, where its itinerary ends.", plan->name,
                     order_place(order, trip->planet->number));
}

static void run_itinerary(Order *order, const Plan *stored, int fleet, PlanNews *news)
{
    g_autoptr(Plan) plan = plan_copy(stored);
    Trip trip = {.order = order,
                 .plan = plan,
                 .fleet = fleet,
                 .planet = game_planet(order->game, roster_fleet_first(order, fleet)->planet),
                 .deeds = message_new()};
    Outcome outcome = take_steps(&trip);

    tell(&trip, outcome, news);
    message_free(trip.deeds);
    if (outcome == NEVER)
        g_array_set_size(plan->steps, 0);
    if (!plan_steps_equal(plan, stored))
        plan_restate(order, plan);
}

static void run_if_free(Order *order, const Plan *plan, PlanNews *news)
{
    int fleet = roster_find_fleet(order, plan->name);

    if (roster_fleet_by_hand(order, fleet))
        tell_deed(news, "%s: ordered by hand, and so left alone.", plan->name);
    else if (!roster_fleet_absentee(order, fleet))
        run_itinerary(order, plan, fleet, news);
}

void run_itineraries(Order *order, PlanNews *news)
{
    g_autoptr(GPtrArray) plans = g_ptr_array_new();

    /* Those that end in JOIN come first. Running a plan replaces no other. */
    for (int joining = TRUE; joining >= FALSE; joining--)
        FOR_EACH (Plan, plan, order->race->plans)
            if (plan->kind == PLAN_FLEET && (plan_last_step(plan)->kind == STEP_JOIN) == joining)
                g_ptr_array_add(plans, plan);
    FOR_EACH (const Plan, plan, plans)
        run_if_free(order, plan, news);
}
