/* A battle as a player has described it. */
#pragma once

#include "galaxy/base/error.h"
#include "galaxy/engine/odds.h"
#include "galaxy/engine/view.h"

enum { SQUADS_MAX = 1000 };

/* Where a squad comes from. */
typedef struct {
    const char *race; /* NULL for an invented design */
    const void *real; /* the Group or SeenGroup; NULL for ships that do not exist */
    int number;       /* of an own group; else 0 */
} Origin;

/* The planet that the survivors of one side bomb. */
typedef struct {
    enum { NO_TARGET, IMPLIED, STATED } kind;
    Camp bombers;
    const SeenPlanet *seen; /* NULL if it is invented */
    double population, industry;
} Target;

/* It borrows the rules and the view. */
typedef struct {
    Rules *rules;
    const View *view; /* may be NULL */
    GArray *squads;   /* Squad: OURS, and then THEIRS */
    GArray *origins;  /* Origin, for each */
    Target target;
    Camp camp; /* whose lines are being read */
} Scene;

Scene *scene_read(Rules *rules, const View *view, const char *text, GError **error);
void scene_free(Scene *scene);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Scene, scene_free)

static inline Squad *scene_squad(const Scene *scene, guint index)
{
    return &g_array_index(scene->squads, Squad, index);
}

#define refuse(error, ...) fail(error, EX_DATAERR, __VA_ARGS__)

/* Reads a line. word[0] is its first word; the table in scene.c has checked how many follow, and
 * absent ones are NULL. */
typedef gboolean LineReader(Scene *scene, char *const *word, GError **error);

/* forces.c */
LineReader scene_group, scene_fleet, scene_ships_at, scene_known_type, scene_design;
LineReader scene_seen_planet, scene_invented_planet;

/* words.c: each refuses with a cause that the player can act on, and that tells nothing unseen. */
gboolean scene_number(const char *word, double *value, GError **error);
gboolean scene_whole(const char *word, int *value, GError **error);
gboolean scene_ships(const char *word, gint64 *ships, GError **error);
const SeenPlanet *scene_find_planet(const View *view, const char *word, GError **error);

/* The place of a race, and of a name among a race's types or fleets; or -1. `lack` begins the
 * refusal. */
int scene_find_race(const View *view, const char *word, GError **error);
int scene_find_name(GArray *names, const char *word, const char *lack, GError **error);
