/* The viewer on a seat's game. */
#pragma once

#include "route.h"

/* For GET BASE[?turn=N], in a route that is COSTLY. */
Handler play_page;
