/* A game's course as one HTML file: a map with a turn slider, and charts. It shows every planet and
 * flight, so it is secret until the game has ended. */
#pragma once

#include "galaxy/engine/view.h"

typedef struct Timelapse Timelapse;

Timelapse *timelapse_new(const Language *language);
void timelapse_free(Timelapse *timelapse);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Timelapse, timelapse_free)

/* Adds a turn from the game master's views of it; oldest first. `view` is the turn as it was run
 * and reported. `ordered` is as orders have left it, and gives only the flights. */
void timelapse_add(Timelapse *timelapse, const View *view, const View *ordered);

/* Appends the page. `last` is the last `ordered`: it gives the races' names and the winners. */
void timelapse_html(const Timelapse *timelapse, const View *last, GString *out);
