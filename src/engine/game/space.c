#include "galaxy/engine/game.h"

double planets_distance(const Game *game, int a, int b)
{
    const Planet *from = game_planet(game, a), *to = game_planet(game, b);

    return torus_distance(game->size, from->x, from->y, to->x, to->y);
}

static double onto_torus(double size, double coordinate)
{
    coordinate += coordinate < 0 ? size : 0;
    return coordinate >= size ? coordinate - size : coordinate;
}

void group_position(const Game *game, const Group *group, double *x, double *y)
{
    const Planet *from = game_planet(game, group->from), *to = game_planet(game, group->planet);
    double dx = torus_offset(game->size, from->x, to->x);
    double dy = torus_offset(game->size, from->y, to->y);
    double length = sqrt(dx * dx + dy * dy);
    double left = group->distance < length ? group->distance / length : 1;

    *x = onto_torus(game->size, to->x - dx * left);
    *y = onto_torus(game->size, to->y - dy * left);
}

double race_range(const Rules *rules, const Race *race)
{
    return rules->range_factor * race->tech[DRIVE];
}

double race_radar(const Rules *rules, const Race *race)
{
    return rules->radar_factor * race->tech[DRIVE];
}
