/* What a turn's reports tell one race of each planet: its own report, and its informants'. */
#pragma once

#include "scene.h"

/* Each source is the informant whose report it is in, or NO_RACE for the reader's own. */
typedef struct {
    gboolean shown; /* the planet itself, with its orbit */
    int source;
    const Battle *battle; /* the last there; or NULL */
    int battle_source;
    const Bombing *wipe; /* or NULL */
    int wipe_source;
} Tidings;

/* By planet number. `informants` has a flag for each race. The reader's own report goes first; of
 * several informants, the planet's owner, and else the first in the order of the races. */
Tidings *tidings_gather(Scene *scene, int reader, const guint8 *informants);

/* remember_types.c: fills in a memory's types. */
void remember_types(Memory *memory, const Memory *before, const Scene *scene, int reader,
                    const Tidings *tidings);
