/* Groups in hyperspace, and which of them a reader's radar finds. */
#include "galaxy/engine/decimal.h"
#include "survey.h"

enum { FLIGHTS_PER_CELL = 16 };

typedef struct {
    Point position;
    Point shown; /* rounded */
    const Group *group;
    int race;
} Flight;

struct Radar {
    double size;
    int cells;       /* along one side */
    GArray *flights; /* Flight, by the position shown: an order that tells nothing of owners */
    Buckets by_cell;
    Buckets by_race;
};

/* One reader's search. */
typedef struct {
    const Radar *radar;
    guint8 *found;    /* for each flight */
    guint8 *searched; /* for each cell, whether all its flights have been found */
} Sweep;

static int compare_points(const void *a, const void *b)
{
    const Point *left = a, *right = b;

    return left->x != right->x ? compare_numbers(left->x, right->x)
                               : compare_numbers(left->y, right->y);
}

static int compare_flights(const void *a, const void *b)
{
    return compare_points(&((const Flight *)a)->shown, &((const Flight *)b)->shown);
}

static int compare_incoming(const void *a, const void *b)
{
    const IncomingGroup *left = a, *right = b;
    const int orders[] = {
        left->planet - right->planet,
        compare_numbers(left->distance, right->distance),
        left->from - right->from,
        compare_numbers(left->speed, right->speed),
        compare_numbers(left->mass, right->mass),
    };

    for (gsize i = 0; i < G_N_ELEMENTS(orders); i++)
        if (orders[i])
            return orders[i];
    return 0;
}

static GArray *list_flights(const Game *game)
{
    GArray *flights = g_array_new(FALSE, FALSE, sizeof(Flight));

    for (int race = 0; race < game->race_count; race++) {
        FOR_EACH_IN (const Group, group, game->races[race].groups) {
            Flight flight = {.group = group, .race = race};

            if (group->state != IN_SPACE || group->ships == 0)
                continue;
            group_position(game, group, &flight.position.x, &flight.position.y);
            flight.shown.x = decimal_shown(flight.position.x);
            flight.shown.y = decimal_shown(flight.position.y);
            g_array_append_val(flights, flight);
        }
    }
    g_array_sort(flights, compare_flights);
    return flights;
}

/* The row or column of a coordinate, which may lie beyond the galaxy's edge. */
static int grid_line(const Radar *radar, double coordinate)
{
    return (int)floor(coordinate / radar->size * radar->cells);
}

static guint grid_cell(const Radar *radar, int column, int row)
{
    int cells = radar->cells;

    return (row + cells) % cells * cells + (column + cells) % cells;
}

Radar *radar_new(const Game *game)
{
    Radar *radar = g_new0(Radar, 1);

    radar->size = game->size;
    radar->flights = list_flights(game);

    guint count = radar->flights->len;
    g_autofree guint *cells = g_new(guint, count);
    g_autofree guint *races = g_new(guint, count);

    radar->cells = 1 + (int)sqrt((double)count / FLIGHTS_PER_CELL);
    for (guint i = 0; i < count; i++) {
        const Flight *flight = &g_array_index(radar->flights, Flight, i);

        cells[i] = grid_cell(radar, grid_line(radar, flight->position.x),
                             grid_line(radar, flight->position.y));
        races[i] = flight->race;
    }
    radar->by_cell = buckets_sort(cells, count, radar->cells * radar->cells);
    radar->by_race = buckets_sort(races, count, game->race_count);
    return radar;
}

void radar_free(Radar *radar)
{
    g_array_unref(radar->flights);
    buckets_clear(&radar->by_cell);
    buckets_clear(&radar->by_race);
    g_free(radar);
}

static void sweep_cell(Sweep *sweep, guint cell, Point centre, double reach)
{
    const Radar *radar = sweep->radar;
    gboolean all = TRUE;

    for (guint i = radar->by_cell.first[cell]; i < radar->by_cell.first[cell + 1]; i++) {
        guint flight = radar->by_cell.items[i];

        if (!sweep->found[flight]) {
            Point at = g_array_index(radar->flights, Flight, flight).position;

            sweep->found[flight] =
                at_most(torus_distance(radar->size, centre.x, centre.y, at.x, at.y), reach);
            all &= sweep->found[flight];
        }
    }
    sweep->searched[cell] = all;
}

/* Visits, row by row, the cells that the circle touches. */
static void sweep_circle(Sweep *sweep, Point centre, double reach)
{
    const Radar *radar = sweep->radar;
    double step = radar->size / radar->cells, half = radar->size / 2;
    double wide = reach + 1e-6; /* past the slack of at_most, and any rounding of cell edges */
    int last_row = grid_line(radar, centre.y + MIN(wide, half));

    for (int row = grid_line(radar, centre.y - MIN(wide, half)); row <= last_row; row++) {
        double gap = MAX(0, fabs((row + 0.5) * step - centre.y) - step / 2);
        double chord = MIN(half, sqrt(MAX(0, wide * wide - gap * gap)));
        int last = grid_line(radar, centre.x + chord);

        for (int column = grid_line(radar, centre.x - chord); column <= last; column++) {
            guint cell = grid_cell(radar, column, row);

            if (!sweep->searched[cell])
                sweep_cell(sweep, cell, centre, reach);
        }
    }
}

/* Marks what one race knows of: its own flights, and those near its planets. */
static void sweep_race(Sweep *sweep, const Survey *survey, int race)
{
    const Buckets *own = &sweep->radar->by_race, *planets = &survey->planets_by_owner;
    double reach = race_radar(survey->game->rules, &survey->game->races[race]);

    for (guint i = own->first[race]; i < own->first[race + 1]; i++)
        sweep->found[own->items[i]] = TRUE;
    for (guint i = planets->first[race + 1]; i < planets->first[race + 2]; i++)
        sweep_circle(sweep, survey->positions[planets->items[i]], reach);
}

static void add_flight(View *view, const Game *game, const Flight *flight)
{
    const Group *group = flight->group;

    if (view->races[flight->race].whole) {
        g_array_append_val(view->flights, flight->position);
    } else if (game_planet(game, group->planet)->owner == view->reader) {
        const ShipType *type = race_type(&game->races[flight->race], group->type);
        IncomingGroup incoming = {
            .from = group->from,
            .planet = group->planet,
            .distance = decimal_shown(distance_shown(game->revision, group)),
            .speed = decimal_shown(group->speed),
            .mass = decimal_shown(group_full_mass(type, group) * (double)group->ships),
            .position = flight->shown,
        };

        g_array_append_val(view->incoming, incoming);
    } else {
        g_array_append_val(view->unidentified, flight->shown);
    }
}

void view_add_flights(View *view, const Survey *survey)
{
    const Radar *radar = survey->radar;
    g_autofree guint8 *found = g_malloc0(radar->flights->len + 1);
    g_autofree guint8 *searched = g_malloc0_n(radar->cells, radar->cells);
    const guint8 *end = found + radar->flights->len;
    Sweep sweep = {radar, found, searched};

    for (int race = 0; race < view->race_count; race++)
        if (sight_is_shared(survey->game, race, view->reader))
            sweep_race(&sweep, survey, race);

    view->incoming = g_array_new(FALSE, FALSE, sizeof(IncomingGroup));
    view->unidentified = g_array_new(FALSE, FALSE, sizeof(Point));
    view->flights = g_array_new(FALSE, FALSE, sizeof(Point));
    for (const guint8 *mark = found; (mark = memchr(mark, TRUE, end - mark)); mark++)
        add_flight(view, survey->game, &g_array_index(radar->flights, Flight, mark - found));
    g_array_sort(view->incoming, compare_incoming);
}

void view_inherit_flights(View *view, const View *before)
{
    g_array_append_vals(view->incoming, before->incoming->data, before->incoming->len);
    g_array_sort(view->incoming, compare_incoming);
    g_array_append_vals(view->unidentified, before->unidentified->data, before->unidentified->len);
    g_array_sort(view->unidentified, compare_points);
}
