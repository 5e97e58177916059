/* Groups indexed by the planet that they are at. */
#pragma once

#include "galaxy/engine/game.h"

/* A group at a planet. */
typedef struct {
    int race;
    guint index; /* in the race's groups */
} Presence;

/* The groups that are In_Orbit or Upgrade at one planet, by race and then by number. */
typedef struct Orbit {
    const Presence *at;
    int count;
} Orbit;

static inline Group *orbit_group(const Game *game, Orbit orbit, int place)
{
    return race_group(&game->races[orbit.at[place].race], orbit.at[place].index);
}

static inline const ShipType *orbit_type(const Game *game, Orbit orbit, int place)
{
    return race_type(&game->races[orbit.at[place].race], orbit_group(game, orbit, place)->type);
}

/* The place after the last group of the race whose group is at `place`. */
int orbit_next_race(Orbit orbit, int place);

/* The orbit of every planet, as it is now. New groups leave it usable; a sweep does not. */
typedef struct Orbits Orbits;

Orbits *orbits_new(const Game *game);
Orbit orbits_at(const Orbits *orbits, int planet);
void orbits_free(Orbits *orbits);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Orbits, orbits_free)
