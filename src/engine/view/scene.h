/* What a position's reports have to show, worked out once for all who are to remember a part of it.
 * A view for each race would take several times as long, and leave nothing to share. */
#pragma once

#include "galaxy/engine/memory.h"
#include "survey.h"

/* A group at a planet or in a battle. Each of its watchers reads it, so those of a planet lie side
 * by side, with their levels. */
typedef struct {
    int race;
    int name; /* a place in the scene's names */
    const ShipType *type;
    double tech[TECHS];
    const Group *group; /* NULL in a battle */
} Presence;

typedef struct {
    const Game *game;
    GArray *names;        /* RememberedType: one for each name of each race, in their order */
    GArray *present;      /* Presence: the groups by planet, and then those of each battle */
    guint *first_at;      /* for each planet's number, and one more, a place in `present` */
    guint *first_fought;  /* for each battle, and one more, a place in `present` */
    guint8 *clashed;      /* for each race, a flag for each other: see Clash */
    Sighting **sightings; /* by planet; NULL until needed, like the next two */
    Sighting **told;      /* by planet: with the source that was last asked for */
    GArray **in_sight;    /* by race */
} Scene;

/* It borrows the game. */
Scene *scene_new(const Game *game);
void scene_free(Scene *scene);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Scene, scene_free)

/* The numbers of the planets that a race's report shows. The scene keeps the array. */
const GArray *scene_planets_in_sight(Scene *scene, int race);

/* What the planet's watchers see, as a new reference. */
Sighting *scene_sighting(Scene *scene, int planet, int source);

static inline const Presence *scene_presence(const Scene *scene, guint place)
{
    return &g_array_index(scene->present, Presence, place);
}
