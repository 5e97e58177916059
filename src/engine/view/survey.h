/* The inside of a survey, and the steps that fill a view from it. */
#pragma once

#include "galaxy/engine/view.h"

/* The numbers 0 to n - 1, sorted into buckets and ascending within each. */
typedef struct {
    guint *first; /* for each bucket, and one more, a place in items */
    guint *items;
} Buckets;

/* `keys` holds each number's bucket. */
Buckets buckets_sort(const guint *keys, guint count, guint bucket_count);
void buckets_clear(Buckets *buckets);

/* Every group in hyperspace, on a grid. */
typedef struct Radar Radar;

Radar *radar_new(const Game *game);
void radar_free(Radar *radar);

struct Survey {
    const Game *game;
    KnownRace *races; /* only what everybody knows: no lists */
    GArray *teams;    /* KnownTeam */
    Point *positions;
    Buckets planets_by_owner; /* planet number - 1, in the bucket of owner + 1 */
    guint *first_group;       /* counting the groups of all races in a row: each race's first */
    Buckets groups_by_planet; /* that count, in the bucket of its group_location */
    Radar *radar;
    GArray *battles; /* SeenBattle, as in the game's list */
};

/* A race's turns of silence if they are enough for a warning, to itself or to all; else 0. */
int silence_warned_of(const Game *game, const Race *race, gboolean to_itself);

SeenPlanet see_planet(const Game *game, const Planet *planet);

/* In this order. */
void view_add_planets(View *view, const Survey *survey);
void view_add_groups(View *view, const Survey *survey);
void view_add_flights(View *view, const Survey *survey);

/* Adds the foreign flights of another view. */
void view_inherit_flights(View *view, const View *before);
