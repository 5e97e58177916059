/* The race's planets during an order: how far they reach, and what they make. */
#include "order.h"

typedef struct {
    double x, y;
    int number;
} Base;

/* Orders never lose a race a planet, so the search for a destination's nearest base can stop at
 * the first one in range, and go on from where it ended when a colony has been added. */
typedef struct {
    double square; /* of the least distance so far */
    guint searched;
} Search;

struct Territory {
    GArray *bases;                 /* Base: the race's planets */
    Search *searches;              /* for each planet's number */
    GArray *makers[PRODUCT_KINDS]; /* int: how many planets make each product */
};

static int *makers(Territory *territory, Product product)
{
    GArray *counts = territory->makers[product.kind];

    if ((guint)product.index >= counts->len)
        g_array_set_size(counts, product.index + 1);
    return &g_array_index(counts, int, product.index);
}

static void add_base(Territory *territory, const Planet *planet)
{
    Base base = {planet->x, planet->y, planet->number};

    g_array_append_val(territory->bases, base);
    ++*makers(territory, planet->product);
}

static Territory *territory_of(Order *order)
{
    if (order->territory)
        return order->territory;

    const Game *game = order->game;
    Territory *territory = g_new0(Territory, 1);

    territory->bases = g_array_new(FALSE, FALSE, sizeof(Base));
    territory->searches = g_new0(Search, game->planet_count + 1);
    for (int kind = 0; kind < PRODUCT_KINDS; kind++)
        territory->makers[kind] = g_array_new(FALSE, TRUE, sizeof(int));
    FOR_EACH_PLANET (const Planet, planet, game)
        if (planet->owner == order->self)
            add_base(territory, planet);
    return order->territory = territory;
}

void territory_free(Territory *territory)
{
    if (!territory)
        return;
    g_array_unref(territory->bases);
    g_free(territory->searches);
    for (int kind = 0; kind < PRODUCT_KINDS; kind++)
        g_array_unref(territory->makers[kind]);
    g_free(territory);
}

gboolean territory_reaches(Order *order, const Planet *planet, GError **error)
{
    if (planet->owner == order->self)
        return TRUE;

    Territory *territory = territory_of(order);
    Search *search = &territory->searches[planet->number];
    double size = order->game->size, range = race_range(order->rules, order->race);
    double least = search->searched ? search->square : INFINITY;
    guint next = search->searched;

    if (territory->bases->len == 0)
        return refuse(error, "range is measured from your planets, and you have none");
    for (; next < territory->bases->len && least > range * range; next++) {
        const Base *base = &g_array_index(territory->bases, Base, next);
        double dx = torus_offset(size, base->x, planet->x);
        double dy = torus_offset(size, base->y, planet->y);

        least = MIN(least, dx * dx + dy * dy);
    }
    *search = (Search){least, next};
    if (at_most(sqrt(least), range))
        return TRUE;
    /* Rounded apart, so that a near miss never reads as two equal figures. */
    return refuse(error, "planet %d is %.2f away from your nearest planet; your range is %.2f",
                  planet->number, MAX(round2(sqrt(least)), floor2(range) + 0.01), floor2(range));
}

gboolean territory_list(Order *order, GArray *planets, GError **error)
{
    const GArray *bases = territory_of(order)->bases;

    if (!order_charge(order, (int)bases->len, error))
        return FALSE;
    FOR_EACH_IN (const Base, base, bases)
        g_array_append_val(planets, base->number);
    return TRUE;
}

int territory_makers(Order *order, Product product)
{
    return *makers(territory_of(order), product);
}

void territory_set_product(Order *order, Planet *planet, Product product)
{
    if (order->territory) {
        --*makers(order->territory, planet->product);
        ++*makers(order->territory, product);
    }
    planet_set_product(order->game, planet, product);
}

void territory_change_type(Order *order, int from, int to)
{
    Territory *territory = territory_of(order);

    FOR_EACH_IN (const Base, base, territory->bases) {
        Planet *planet = game_planet(order->game, base->number);

        if (planet->product.kind != PRODUCT_SHIP || planet->product.index != from)
            continue;
        --*makers(territory, planet->product);
        planet->product.index = to;
        ++*makers(territory, planet->product);
    }
}

void territory_unload(Order *order, Planet *planet, Cargo cargo, double amount)
{
    gboolean was_own = planet->owner == order->self;

    planet_receive(planet, order->self, cargo, amount);
    if (planet->owner != order->self)
        return;
    planet_settle(order->rules, planet);
    if (was_own)
        return;
    if (order->territory)
        add_base(order->territory, planet);
    order_remark(order, "planet %d is now yours", planet->number);
}
