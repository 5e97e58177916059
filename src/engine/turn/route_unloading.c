/* Groups unload where one of their race's routes for that cargo ends. */
#include "phases.h"

G_STATIC_ASSERT((PLANETS_MAX + 1LL) * RACES_MAX * CARGOES <= G_MAXINT);

static gpointer route_end(int planet, int race, Cargo cargo)
{
    return GINT_TO_POINTER((planet * RACES_MAX + race) * CARGOES + (int)cargo);
}

/* Also marks each planet at which any of them is. */
static GHashTable *route_ends(const Game *game, gboolean *is_end)
{
    GHashTable *ends = g_hash_table_new(NULL, NULL);

    FOR_EACH_PLANET (Planet, planet, game) {
        for (Cargo cargo = 0; cargo < EMP; cargo++) {
            if (planet->route[cargo] == NO_PLANET)
                continue;
            g_hash_table_add(ends, route_end(planet->route[cargo], planet->owner, cargo));
            is_end[planet->route[cargo]] = TRUE;
        }
    }
    return ends;
}

/* The group at this place if it has come to the end of a route; else NULL. */
static Group *delivery_at(const Game *game, GHashTable *ends, Orbit orbit, int place)
{
    Group *group = orbit_group(game, orbit, place);

    if (group->state != IN_ORBIT || group->fleet != NO_FLEET || group->cargo == EMP)
        return NULL;
    return g_hash_table_contains(ends, route_end(group->planet, orbit.at[place].race, group->cargo))
               ? group
               : NULL;
}

static double colonists_delivered(const Game *game, GHashTable *ends, Orbit orbit)
{
    double colonists = 0;

    for (int place = 0; place < orbit.count; place++) {
        const Group *group = delivery_at(game, ends, orbit, place);

        if (group && group->cargo == COL)
            colonists += group->load * (double)group->ships;
    }
    return colonists;
}

/* The race that brings the most colonists, or one of those that do; NO_RACE if none brings any. */
static int choose_coloniser(const Game *game, GHashTable *ends, Orbit orbit, int planet)
{
    int leaders[RACES_MAX], count = 0;
    double most = 0;

    for (int place = 0, next; place < orbit.count; place = next) {
        next = orbit_next_race(orbit, place);

        double colonists = colonists_delivered(game, ends, (Orbit){orbit.at + place, next - place});

        if (!at_most(colonists, most)) {
            most = colonists;
            count = 0;
        }
        if (colonists > 0 && about_equal(colonists, most))
            leaders[count++] = orbit.at[place].race;
    }
    if (count == 0)
        return NO_RACE;

    Random random = random_stream(game->seed, game->turn, "colonisation", planet);

    return leaders[random_below(&random, count)];
}

static void unload_at(Game *game, GHashTable *ends, Planet *planet, Orbit orbit)
{
    int settler = planet->owner;

    if (settler == NO_RACE)
        settler = choose_coloniser(game, ends, orbit, planet->number);
    for (int place = 0; place < orbit.count; place++) {
        Group *group = delivery_at(game, ends, orbit, place);
        int race = orbit.at[place].race;

        if (!group || (group->cargo == COL && race != settler) ||
            !planet_takes(planet, race, group->cargo))
            continue;
        planet_receive(planet, race, group->cargo, group->load * (double)group->ships);
        group->cargo = EMP;
        group->load = 0;
    }
}

void phase_route_unloading(Game *game)
{
    g_autoptr(Orbits) orbits = orbits_new(game);
    g_autofree gboolean *is_end = g_new0(gboolean, game->planet_count + 1);
    g_autoptr(GHashTable) ends = route_ends(game, is_end);

    for (int planet = 1; planet <= game->planet_count; planet++)
        if (is_end[planet])
            unload_at(game, ends, game_planet(game, planet), orbits_at(orbits, planet));
}
