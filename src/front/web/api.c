/* The routes for programs, which the viewer shares. */
#include "route.h"

const Route api_routes[] = {
    {0},
};
