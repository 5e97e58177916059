/* Giving and cancelling standing orders: @. */
#include "plans.h"

#include <string.h>

static gboolean check_number(const Order *order, guint more, GError **error)
{
    return order->race->plans->len + more <= PLANS_MAX ||
           refuse_limit(error, "a race may have at most %d standing orders; cancel some first",
                        PLANS_MAX);
}

static gboolean cancel(Order *order, const Plan *plan, GError **error)
{
    int fleet;

    if (book_cancel(order, plan)) {
        order_remark(order, "the standing order is cancelled");
        return TRUE;
    }
    if (plan->kind == PLAN_FLEET && !read_fleet(order, plan->name, &fleet, error))
        return FALSE;
    order_remark(order, "there was no such standing order to cancel");
    return TRUE;
}

static gboolean give(Order *order, Plan **plan, GError **error)
{
    if (!check_number(order, !plans_find(order->race->plans, *plan, NULL), error) ||
        (!order->by_plan && !check_plan(order, *plan, error)))
        return FALSE;
    if (order->context)
        remark_on_plan(order, *plan);
    if (book_put(order, g_steal_pointer(plan)))
        order_remark(order, "it replaces the one before");
    return TRUE;
}

static gboolean rally_leads_nowhere(const Plan *plan)
{
    return plan->kind == PLAN_RALLY && plan->steps->len == 1 &&
           plan_step(plan, 0)->planet == plan->planet;
}

static gboolean check_leads_somewhere(const Plan *plan, GError **error)
{
    return !rally_leads_nowhere(plan) ||
           refuse(error, "the ships would stay where they are built; name another planet, or a "
                         "fleet for them to join");
}

/* A name may have commas for its spaces, as P takes it. */
static gboolean names_several(Order *order, const char *word)
{
    Planet *planet;

    return g_str_equal(word, "*") ||
           (strchr(word, ',') && !read_planet(order, word, &planet, NULL));
}

static gboolean give_to_several(Order *order, Plan *plan, const char *word, GError **error)
{
    g_autoptr(GArray) planets = g_array_new(FALSE, FALSE, sizeof(int));
    gboolean cancels = plan->steps->len == 0;
    guint more = 0, count = 0;

    if (!read_own_planets(order, word, planets, error))
        return FALSE;
    plan->planet = g_array_index(planets, int, 0);
    if (planets->len == 1 && !check_leads_somewhere(plan, error))
        return FALSE;
    FOR_EACH_IN (const int, number, planets)
        more += !cancels && !race_plan(order->race, plan->kind, *number);
    if (!check_number(order, more, error) ||
        !order_charge(order, (int)(planets->len * MAX(plan->steps->len, 1)), error))
        return FALSE;
    FOR_EACH_IN (const int, number, planets) {
        plan->planet = *number;
        if (cancels) {
            count += book_cancel(order, plan);
        } else if (!rally_leads_nowhere(plan)) {
            book_put(order, plan_copy(plan));
            count++;
        }
    }
    if (cancels)
        order_remark_plural(order, "%u standing order is cancelled",
                            "%u standing orders are cancelled", count, count);
    else
        order_remark_plural(order, "%u planet now has this, in place of any before",
                            "%u planets now have this, in place of any before", count, count);
    if (!cancels && order->context && plan->kind == PLAN_RALLY)
        remark_on_plan(order, plan);
    return TRUE;
}

static gboolean command_plan(Order *order, char *const *word, GError **error)
{
    g_autofree char *planets = NULL;
    g_autoptr(Plan) plan = read_plan(order, word, &planets, error);

    if (!plan)
        return FALSE;
    if (planets && names_several(order, planets))
        return give_to_several(order, plan, planets, error);
    if (planets && !read_plan_planet(order, planets, &plan->planet, error))
        return FALSE;
    if (plan->steps->len == 0)
        return cancel(order, plan, error);
    return check_leads_somewhere(plan, error) && give(order, &plan, error);
}

static gboolean vet_plan(Order *order, char *const *word, GError **error)
{
    g_autofree char *planets = NULL;
    g_autoptr(Plan) plan = read_plan(order, word, &planets, error);

    return plan && (!planets || vet_planet(order, planets, error));
}

const Command standing_commands[] = {
    {"@ FLEET|PLANET|RALLY|SETTLE|SCOUT|AWAY ...", 1, ANY_NUMBER, .run = command_plan,
     .vet = vet_plan},
    {0},
};
