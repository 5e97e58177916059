/* A game's course as one HTML file: a map with a turn slider, and charts. It shows every planet and
 * flight, so it is secret until the game has ended. */
#pragma once

#include "galaxy/engine/view.h"

typedef struct Timelapse Timelapse;

Timelapse *timelapse_new(void);
void timelapse_free(Timelapse *timelapse);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Timelapse, timelapse_free)

/* Adds a turn from the game master's view of it; oldest first. */
void timelapse_add(Timelapse *timelapse, const View *view);

/* Appends the page. `last` is the view that was added last: races bear the names that it has. */
void timelapse_html(const Timelapse *timelapse, const View *last, GString *out);
