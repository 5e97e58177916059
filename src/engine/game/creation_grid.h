/* Points on the torus, filed by cell, to tell quickly whether a place is clear of them. */
#pragma once

#include "galaxy/engine/game.h"

typedef struct Grid Grid;

/* `expected` is about how many points it will hold. */
Grid *grid_new(double side, int expected);
void grid_free(Grid *grid);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Grid, grid_free)

void grid_add(Grid *grid, Point point);

/* Whether every point is at least `gap` from this one. */
gboolean grid_is_clear(const Grid *grid, Point point, double gap);
