/* The club's pages. */
#include "route.h"

const Route club_routes[] = {
    {0},
};
