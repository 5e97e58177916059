/* The viewer on a seat's game. */
#include "route.h"

const Route play_routes[] = {
    {0},
};
