#include "galaxy/engine/orbit.h"

struct Orbits {
    int *start; /* planet n has the places from start[n] up to start[n + 1] */
    Presence *present;
};

Orbits *orbits_new(const Game *game)
{
    Orbits *orbits = g_new(Orbits, 1);
    int *start = g_new0(int, game->planet_count + 2);

    FOR_EACH_RACE (const Race, race, game)
        FOR_EACH_IN (const Group, group, race->groups)
            start[group->planet] += group_watches(group);
    for (int planet = 1; planet <= game->planet_count + 1; planet++)
        start[planet] += start[planet - 1];

    /* Each entry is now its planet's end; filling backwards brings it down to the start. */
    orbits->start = start;
    orbits->present = g_new(Presence, start[game->planet_count + 1] + 1);
    for (int race = game->race_count; race-- > 0;) {
        for (guint i = game->races[race].groups->len; i-- > 0;) {
            const Group *group = race_group(&game->races[race], i);

            if (group_watches(group))
                orbits->present[--start[group->planet]] = (Presence){race, i};
        }
    }
    return orbits;
}

Orbit orbits_at(const Orbits *orbits, int planet)
{
    const int *start = &orbits->start[planet];

    return (Orbit){orbits->present + start[0], start[1] - start[0]};
}

void orbits_free(Orbits *orbits)
{
    g_free(orbits->start);
    g_free(orbits->present);
    g_free(orbits);
}

int orbit_next_race(Orbit orbit, int place)
{
    int next = place + 1;

    while (next < orbit.count && orbit.at[next].race == orbit.at[place].race)
        next++;
    return next;
}
