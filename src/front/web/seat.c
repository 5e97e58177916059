/* A player's pages beside the viewer. */
#include "route.h"

const Route seat_routes[] = {
    {0},
};
