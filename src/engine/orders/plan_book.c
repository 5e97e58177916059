/* The race's plans during an order, and the ship types and sciences that they name. */
#include "plans.h"

static int *uses(Order *order, Product product)
{
    GArray *counts = order->plan_uses[product.kind == PRODUCT_SHIP];

    if ((guint)product.index >= counts->len)
        g_array_set_size(counts, product.index + 1);
    return &g_array_index(counts, int, product.index);
}

static void count(Order *order, const Plan *plan, int change)
{
    if (!order->plan_uses[0])
        return;
    FOR_EACH_IN (const Step, step, plan->steps)
        if (step->product.kind == PRODUCT_SHIP || step->product.kind == PRODUCT_SCIENCE)
            *uses(order, step->product) += change;
}

gboolean book_names(Order *order, Product product)
{
    if (!order->plan_uses[0]) {
        for (gsize i = 0; i < G_N_ELEMENTS(order->plan_uses); i++)
            order->plan_uses[i] = g_array_new(FALSE, TRUE, sizeof(int));
        FOR_EACH (const Plan, plan, order->race->plans)
            count(order, plan, +1);
    }
    return *uses(order, product) > 0;
}

void book_forget_counts(Order *order)
{
    for (gsize i = 0; i < G_N_ELEMENTS(order->plan_uses); i++)
        g_clear_pointer(&order->plan_uses[i], g_array_unref);
}

gboolean book_cancel(Order *order, const Plan *like)
{
    guint place;
    const Plan *old = plans_find(order->race->plans, like, &place);

    if (!old)
        return FALSE;
    count(order, old, -1);
    g_ptr_array_remove_index(order->race->plans, place);
    return TRUE;
}

gboolean book_put(Order *order, Plan *plan)
{
    GPtrArray *plans = order->race->plans;
    guint place;
    Plan *old = plans_find(plans, plan, &place);

    count(order, plan, +1);
    if (!old) {
        g_ptr_array_insert(plans, (int)place, plan);
        return FALSE;
    }
    count(order, old, -1);
    plan_free(old);
    plans->pdata[place] = plan;
    return TRUE;
}

void book_change_type(Order *order, int from, int to)
{
    FOR_EACH (Plan, plan, order->race->plans)
        FOR_EACH_IN (Step, step, plan->steps)
            if (products_equal(step->product, (Product){PRODUCT_SHIP, from}))
                step->product.index = to;
    book_forget_counts(order);
}

void book_move_products(Order *order, ProductKind kind, const int *moved)
{
    FOR_EACH (Plan, plan, order->race->plans)
        FOR_EACH_IN (Step, step, plan->steps)
            if (step->product.kind == kind)
                step->product.index = moved[step->product.index];
}
