/* What a reader learns of the planets in its sight. */
#include "survey.h"

/* A place in the owner's lists would tell how many sciences or types it has. */
static SeenProduct see_product(const Game *game, const Planet *planet)
{
    Product product = planet->product;
    SeenProduct seen = {.kind = product.kind};

    if (product.kind == PRODUCT_SHIP)
        name_copy(seen.name, race_type(&game->races[planet->owner], product.index)->name);
    else if (product.kind == PRODUCT_SCIENCE)
        name_copy(seen.name,
                  g_array_index(game->races[planet->owner].sciences, Science, product.index).name);
    else
        seen.index = product.index;
    return seen;
}

SeenPlanet see_planet(const Game *game, const Planet *planet)
{
    SeenPlanet seen = {.number = planet->number,
                       .x = planet->x,
                       .y = planet->y,
                       .size = planet->size,
                       .resources = planet->resources,
                       .owner = planet->owner,
                       .population = planet->population,
                       .industry = planet->industry,
                       .making = see_product(game, planet),
                       .production = planet_production(game, planet)};

    name_copy(seen.name, planet->name);
    memcpy(seen.stock, planet->stock, sizeof seen.stock);
    planet_product_label(game, planet, seen.product);
    return seen;
}

static void add_planet(View *view, const Game *game, const Planet *planet)
{
    SeenPlanet seen = see_planet(game, planet);

    g_array_append_val(view->planets, seen);
    if (planet->owner != NO_RACE && view->races[planet->owner].whole)
        g_array_append_vals(view->races[planet->owner].whole_planets, planet, 1);
}

static void add_sciences(KnownRace *known, const Game *game, const Race *race)
{
    if (race->sciences->len == 0)
        return;

    g_autofree guint8 *researched = g_malloc0(race->sciences->len);

    FOR_EACH (const SeenPlanet, seen, known->planets) {
        Product product = game_planet(game, seen->number)->product;

        if (product.kind == PRODUCT_SCIENCE)
            researched[product.index] = TRUE;
    }
    for (guint i = 0; i < race->sciences->len; i++)
        if (researched[i])
            g_array_append_val(known->sciences, g_array_index(race->sciences, Science, i));
}

/* A name that has been given to a new science since keeps the one that is in sight. */
static void add_bombed_sciences(View *view)
{
    FOR_EACH_IN (const Bombing, hit, view->bombings) {
        KnownRace *owner = &view->races[hit->owner];

        if (*hit->science.name && !owner->whole &&
            name_find(owner->sciences, hit->science.name) < 0)
            g_array_append_val(owner->sciences, hit->science);
    }
}

void view_add_planets(View *view, const Survey *survey)
{
    const Game *game = survey->game;
    g_auto(Sight) sight = {.game = game, .reader = view->reader};

    view->planet_count = game->planet_count;
    view->positions = survey->positions;
    view->planets = g_array_new(FALSE, FALSE, sizeof(SeenPlanet));
    FOR_EACH_PLANET (const Planet, planet, game)
        if (sight_covers(&sight, planet->number) && !planet_is_blank(planet))
            add_planet(view, game, planet);

    view->details = g_new0(const SeenPlanet *, game->planet_count);
    FOR_EACH_IN (SeenPlanet, seen, view->planets) {
        view->details[seen->number - 1] = seen;
        if (seen->owner != NO_RACE)
            g_ptr_array_add(view->races[seen->owner].planets, seen);
    }
    for (int race = 0; race < game->race_count; race++)
        if (!view->races[race].whole)
            add_sciences(&view->races[race], game, &game->races[race]);
    add_bombed_sciences(view);
}

double view_distance_from_home(const View *view, int planet)
{
    Point to = view_position(view, planet);
    double least = INFINITY;

    FOR_EACH_IN (const Planet, own, view->own->whole_planets) {
        double dx = torus_offset(view->size, own->x, to.x);
        double dy = torus_offset(view->size, own->y, to.y);

        least = MIN(least, dx * dx + dy * dy);
    }
    return sqrt(least);
}
