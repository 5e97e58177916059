#include "tidings.h"

static void add_sight(Tidings *tidings, Scene *scene, int watcher, int source)
{
    const GArray *planets = scene_planets_in_sight(scene, watcher);

    FOR_EACH_IN (const int, planet, planets) {
        Tidings *told = &tidings[*planet];

        if (!told->shown ||
            (told->source != NO_RACE && game_planet(scene->game, *planet)->owner == watcher)) {
            told->shown = TRUE;
            told->source = source;
        }
    }
}

/* FALSE, and `source` stays, if neither the reader nor an informant is among the witnesses. */
static gboolean find_witness(const GArray *witnesses, int reader, const guint8 *informants,
                             int *source)
{
    if (witnesses_include(witnesses, reader)) {
        *source = NO_RACE;
        return TRUE;
    }
    FOR_EACH_IN (const int, witness, witnesses) {
        if (informants[*witness]) {
            *source = *witness;
            return TRUE;
        }
    }
    return FALSE;
}

Tidings *tidings_gather(Scene *scene, int reader, const guint8 *informants)
{
    const Game *game = scene->game;
    Tidings *tidings = g_new0(Tidings, game->planet_count + 1);

    add_sight(tidings, scene, reader, NO_RACE);
    for (int race = 0; race < game->race_count; race++)
        if (informants[race])
            add_sight(tidings, scene, race, race);
    FOR_EACH_IN (const Battle, battle, game->battles)
        if (find_witness(battle->witnesses, reader, informants,
                         &tidings[battle->planet].battle_source))
            tidings[battle->planet].battle = battle;
    FOR_EACH_IN (const Bombing, hit, game->bombings)
        if (hit->wiped &&
            find_witness(hit->witnesses, reader, informants, &tidings[hit->planet].wipe_source))
            tidings[hit->planet].wipe = hit;
    return tidings;
}
