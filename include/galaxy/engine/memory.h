/* What a race remembers of that which its turn reports have shown. */
#pragma once

#include "galaxy/engine/view.h"

/* The last that reports have shown of a planet which is out of sight now. */
typedef struct {
    int turn;                 /* of the last report that showed it, or a battle there */
    const SeenPlanet *planet; /* NULL if they have shown only battles there */
    gboolean guarded;         /* by guns of a race that the reader is at war with, or has fought */
} Recollection;

/* FALSE if the planet is in sight, or has never been shown. */
gboolean view_recall(const View *view, int planet, Recollection *recollection);
