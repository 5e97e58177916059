/* Routes to places that their owner can no longer reach are cancelled. */
#include "phases.h"

/* For each owned planet the next one of the same owner, in a ring. */
static int *link_planets(const Game *game)
{
    g_autofree int *first = g_new0(int, game->race_count);
    int *next = g_new0(int, game->planet_count + 1);

    for (int number = 1; number <= game->planet_count; number++) {
        int owner = game_planet(game, number)->owner;

        if (owner == NO_RACE)
            continue;
        if (first[owner] == NO_PLANET)
            first[owner] = next[number] = number;
        next[number] = next[first[owner]];
        next[first[owner]] = number;
    }
    return next;
}

/* The search begins at the route's origin, which nearly always settles it. */
static gboolean in_range(const Game *game, const int *next, const Planet *origin, int destination)
{
    double range = race_range(game->rules, &game->races[origin->owner]);
    int base = origin->number;

    do {
        if (at_most(planets_distance(game, base, destination), range))
            return TRUE;
        base = next[base];
    } while (base != origin->number);
    return FALSE;
}

void phase_route_cancelling(Game *game)
{
    g_autofree int *next = link_planets(game);

    FOR_EACH_PLANET (Planet, planet, game)
        for (int *route = planet->route; route < planet->route + CARGOES; route++)
            if (*route != NO_PLANET && !in_range(game, next, planet, *route))
                *route = NO_PLANET;
}
