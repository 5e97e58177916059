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
    if (plan->kind == PLAN_AWAY && order->result->came_back)
        return TRUE;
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

/* A name may have commas for its spaces, as P takes it. */
static gboolean names_several(Order *order, const char *word)
{
    Planet *planet;

    return g_str_equal(word, "*") ||
           (strchr(word, ',') && !read_planet(order, word, &planet, NULL));
}

static gboolean give_to_several(Order *order, Plan *queue, const char *word, GError **error)
{
    g_autoptr(GArray) planets = g_array_new(FALSE, FALSE, sizeof(int));
    guint more = 0;

    if (!read_own_planets(order, word, planets, error))
        return FALSE;
    FOR_EACH_IN (const int, number, planets)
        more += queue->steps->len > 0 && !race_plan(order->race, PLAN_PLANET, *number);
    if (!check_number(order, more, error) ||
        !order_charge(order, (int)(planets->len * MAX(queue->steps->len, 1)), error))
        return FALSE;
    FOR_EACH_IN (const int, number, planets) {
        queue->planet = *number;
        if (queue->steps->len > 0)
            book_put(order, plan_copy(queue));
        else
            book_cancel(order, queue);
    }
    if (queue->steps->len > 0)
        order_remark_plural(order, "%u planet now has this queue, and no other",
                            "%u planets now have this queue, and no other", planets->len,
                            planets->len);
    else
        order_remark_plural(order, "%u planet now has no queue", "%u planets now have no queue",
                            planets->len, planets->len);
    return TRUE;
}

static gboolean command_plan(Order *order, char *const *word, GError **error)
{
    g_autoptr(Plan) plan = read_plan(order, word, error);

    if (!plan)
        return FALSE;
    if (plan->kind == PLAN_PLANET && names_several(order, word[2]))
        return give_to_several(order, plan, word[2], error);
    if (plan->kind == PLAN_PLANET && !read_plan_planet(order, word[2], &plan->planet, error))
        return FALSE;
    return plan->steps->len > 0 ? give(order, &plan, error) : cancel(order, plan, error);
}

static gboolean vet_plan(Order *order, char *const *word, GError **error)
{
    g_autoptr(Plan) plan = read_plan(order, word, error);

    return plan && (plan->kind != PLAN_PLANET || vet_planet(order, word[2], error));
}

const Command standing_commands[] = {
    {"@ FLEET|PLANET|RALLY|SETTLE|SCOUT|AWAY ...", 1, ANY_NUMBER, .run = command_plan,
     .vet = vet_plan},
    {0},
};
