/* Where the home worlds go: scattered, or in one cluster a team. */
#pragma once

#include "creation_grid.h"
#include "galaxy/engine/game.h"
#include "galaxy/engine/random.h"

/* How often a place is drawn for one planet before the layout is given up. */
enum { PLACE_TRIES = 1000 };

/* Places are rounded to two decimals before any distance is judged. */
Point point_on_map(double side, double x, double y);
Point point_anywhere(Random *random, double side);

/* Each race's offset from the centre of its team's cluster, in a new array. `teams` gives each
 * race's team. */
Point *homes_draw_clusters(const Rules *rules, Random *random, const int *teams, int races);

/* Makes a planet one that a race starts with. */
void homes_populate(Planet *planet, int race);

/* In a lattice, point i of n is at (i, i x step) / n of the side. This finds the step that keeps
 * them furthest apart. */
int homes_widest_step(int count);

/* These fill in `homes` and add them to the grid. FALSE if they do not fit this time. */
gboolean homes_scatter(const Game *game, Random *random, Grid *grid, Point *homes);
gboolean homes_cluster(const Game *game, Random *random, const Point *offsets, Grid *grid,
                       Point *homes);
