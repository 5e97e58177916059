#include "creation_homes.h"

enum { CLUSTER_TRIES = 8, TURNS_OF_A_CLUSTER = 20 };

#define WIDENING 1.05

/* More than two points can close in on each other when both are rounded. */
#define ROUNDING_MARGIN 0.02

static double on_map(double side, double coordinate)
{
    double rounded = round2(coordinate - side * floor(coordinate / side));

    return rounded < side ? rounded : 0;
}

Point point_on_map(double side, double x, double y)
{
    return (Point){on_map(side, x), on_map(side, y)};
}

Point point_anywhere(Random *random, double side)
{
    double x = random_between(random, 0, side);

    return point_on_map(side, x, random_between(random, 0, side));
}

static double least_gap(const Rules *rules)
{
    return MAX(rules->home_gap, rules->planet_gap);
}

gboolean homes_scatter(const Game *game, Random *random, Grid *grid, Point *homes)
{
    for (int race = 0; race < game->race_count; race++) {
        int tries = 0;

        do {
            if (tries++ == PLACE_TRIES)
                return FALSE;
            homes[race] = point_anywhere(random, game->size);
        } while (!grid_is_clear(grid, homes[race], least_gap(game->rules)));
        grid_add(grid, homes[race]);
    }
    return TRUE;
}

/* Scatters points over a disc at the middle of a torus that is too wide for them to meet round. */
static gboolean fill_disc(Random *random, double radius, double gap, Point *points, int count)
{
    double middle = radius + gap;
    g_autoptr(Grid) grid = grid_new(2 * middle, count);

    for (int i = 0; i < count; i++) {
        Point place;
        int tries = 0;

        do {
            if (tries++ == PLACE_TRIES)
                return FALSE;
            points[i].x = random_between(random, -radius, radius);
            points[i].y = random_between(random, -radius, radius);
            place = (Point){middle + points[i].x, middle + points[i].y};
        } while (hypot(points[i].x, points[i].y) > radius || !grid_is_clear(grid, place, gap));
        grid_add(grid, place);
    }
    return TRUE;
}

/* The radius widens until the members fit, so this ends. */
static void draw_cluster(const Rules *rules, Random *random, Point *points, int members)
{
    double radius = rules->team_cluster_factor * sqrt(members) - ROUNDING_MARGIN;
    double gap = least_gap(rules) + ROUNDING_MARGIN;

    for (int tries = 1; !fill_disc(random, radius, gap, points, members); tries++)
        if (tries >= CLUSTER_TRIES)
            radius *= WIDENING;
}

Point *homes_draw_clusters(const Rules *rules, Random *random, const int *teams, int races)
{
    Point *offsets = g_new0(Point, races);
    g_autofree Point *cluster = g_new0(Point, races);

    for (int team = 0; team < races; team++) {
        int members = 0;

        for (int race = 0; race < races; race++)
            members += teams[race] == team;
        if (members)
            draw_cluster(rules, random, cluster, members);
        for (int race = 0; race < races; race++)
            if (teams[race] == team)
                offsets[race] = cluster[--members];
    }
    return offsets;
}

void homes_populate(Planet *planet, int race)
{
    planet->owner = race;
    planet->population = planet->industry = planet->size;
    planet->product = (Product){PRODUCT_TECH, DRIVE};
}

int homes_widest_step(int count)
{
    double widest = 0;
    int best = 1;

    for (int step = 1; step < count; step++) {
        double nearest = count;

        for (int i = 1; i < count; i++)
            nearest = MIN(nearest, torus_distance(count, 0, 0, i, i * step % count));
        if (nearest > widest) {
            widest = nearest;
            best = step;
        }
    }
    return best;
}

/* Turns a cluster about its centre by a random angle. FALSE if it is then too near another team. */
static gboolean turn_cluster(const Game *game, Random *random, int team, Point centre,
                             const Point *offsets, const Grid *grid, Point *homes)
{
    double angle = random_between(random, 0, 2 * G_PI), c = cos(angle), s = sin(angle);

    for (int race = 0; race < game->race_count; race++) {
        Point offset = offsets[race];

        if (game->races[race].team != team)
            continue;
        homes[race] = point_on_map(game->size, centre.x + c * offset.x - s * offset.y,
                                   centre.y + s * offset.x + c * offset.y);
        if (!grid_is_clear(grid, homes[race], game->rules->team_gap))
            return FALSE;
    }
    return TRUE;
}

static gboolean place_cluster(const Game *game, Random *random, int team, Point centre,
                              const Point *offsets, Grid *grid, Point *homes)
{
    for (int turns = 1; !turn_cluster(game, random, team, centre, offsets, grid, homes); turns++)
        if (turns == TURNS_OF_A_CLUSTER)
            return FALSE;
    for (int race = 0; race < game->race_count; race++) {
        if (game->races[race].team != team)
            continue;
        if (!grid_is_clear(grid, homes[race], least_gap(game->rules)))
            return FALSE;
        grid_add(grid, homes[race]);
    }
    return TRUE;
}

/* Clusters thrown at random would need twice the area, so their centres are a lattice. */
gboolean homes_cluster(const Game *game, Random *random, const Point *offsets, Grid *grid,
                       Point *homes)
{
    int count = game->teams->len, step = homes_widest_step(count);
    double unit = game->size / count, mirror = random_below(random, 2) ? 1 : -1;
    Point origin = point_anywhere(random, game->size);
    g_autofree int *teams = random_permutation(random, count);

    for (int i = 0; i < count; i++) {
        Point centre = {origin.x + unit * i, origin.y + mirror * unit * (i * step % count)};

        if (!place_cluster(game, random, teams[i], centre, offsets, grid, homes))
            return FALSE;
    }
    return TRUE;
}
