/* @ PLANET: sets each planet's product to the present step of its queue. The turn counts the ships
 * that are built, and ends a queue that is done. */
#include "standing.h"

void tell_of_product(const Order *order, const Planet *planet, PlanNews *news)
{
    ProductLabel label;

    planet_product_label(order->game, planet, label);
    tell_deed(news, "%p: production changed to %s.", order_place(order, planet->number), label);
}

static void set_product(Order *order, const Planet *planet, Product product, PlanNews *news)
{
    const char *ship = product.kind == PRODUCT_SHIP ? "SHIP " : "";
    const char *name = product_keyword(product);

    if (!name)
        name = names_at(*ship ? order_types(order, order->self) : &order->sciences, product.index);
    if (plan_command(order, NULL, "P #%d %s%s", planet->number, ship, name))
        tell_of_product(order, planet, news);
}

static void run_queue(Order *order, const Plan *stored, const Planet *planet, PlanNews *news)
{
    g_autoptr(Plan) queue = plan_copy(stored);
    gboolean moved = queue_move_on(queue, order->race, planet);
    Product product = plan_step(queue, 0)->product;

    if (!products_equal(product, planet->product))
        set_product(order, planet, product, news);
    if (moved)
        plan_restate(order, queue);
}

void run_queues(Order *order, PlanNews *news)
{
    for (guint i = 0; i < order->race->plans->len; i++) {
        const Plan *plan = order->race->plans->pdata[i];

        if (plan->kind != PLAN_PLANET)
            continue;
        const Planet *planet = game_planet(order->game, plan->planet);

        if (planet->by_hand)
            tell_deed(news, "%p: ordered by hand, and so left alone.",
                      order_place(order, planet->number));
        else if (queue_is_spent(plan, order->race, planet))
            tell_trouble(news, "The queue of %p has nothing to do: every step is reached.",
                         order_place(order, planet->number));
        else
            run_queue(order, plan, planet, news);
    }
}
