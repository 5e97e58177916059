/* Trying plans on a game that holds only what one race knows. Every view here is a race's. */
#pragma once

#include "galaxy/orders.h"
#include "galaxy/view.h"

/* Stands for the game's seed wherever a player tries something out. */
#define PUBLIC_SEED "public"

/* The game as the reader knows it: its own race whole, the planets in sight with the groups at
 * them, and blank planets elsewhere. Other races have nothing in flight, no routes and no fleets,
 * and build no ships. It does not borrow the view. */
Game *game_from_view(const View *view);
