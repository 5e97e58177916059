/* @ PLANET: sets each planet's product to the present step of its queue. The turn counts the ships
 * that are built, and ends a queue that is done. */
#include "standing.h"

static void set_product(Order *order, const Planet *planet, Product product, PlanNews *news)
{
    const char *ship = product.kind == PRODUCT_SHIP ? "SHIP " : "";
    const char *name = product_keyword(product);
    ProductLabel label;

    if (!name)
        name = names_at(*ship ? order_types(order, order->self) : &order->sciences, product.index);
    if (!plan_command(order, NULL, "P #%d %s%s", planet->number, ship, name))
        return;
    planet_product_label(order->game, planet, label);
    tell_deed(news, "%p: production changed to %s.", order_place(order, planet->number), label);
}

static void run_queue(Order *order, const Plan *stored, PlanNews *news)
{
    const Planet *planet = game_planet(order->game, stored->planet);
    g_autoptr(Plan) queue = plan_copy(stored);
    guint passed = queue_move_on(queue, order->race, planet);
    Product product = plan_step(queue, 0)->product;

    if (queue->repeat && passed == queue->steps->len)
        tell_trouble(news, "The queue of %p has nothing to do: every step is reached.",
                     order_place(order, planet->number));
    if (!products_equal(product, planet->product))
        set_product(order, planet, product, news);
    if (passed > 0)
        plan_restate(order, queue);
}

void run_queues(Order *order, PlanNews *news)
{
    for (guint i = 0; i < order->race->plans->len; i++) {
        const Plan *plan = order->race->plans->pdata[i];
        const Planet *planet =
            plan->kind == PLAN_PLANET ? game_planet(order->game, plan->planet) : NULL;

        if (!planet || planet->owner != order->self)
            continue;
        if (planet->by_hand)
            tell_deed(news, "%p: ordered by hand, and so left alone.",
                      order_place(order, planet->number));
        else
            run_queue(order, plan, news);
    }
}
