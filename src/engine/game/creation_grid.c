#include "creation_grid.h"

#include "galaxy/engine/game.h"

typedef struct {
    Point point;
    guint next;
} Entry;

/* Each cell is a list of entries, counted from 1 so that 0 can end it. */
struct Grid {
    double side;
    int across;
    guint *first;
    GArray *entries;
};

Grid *grid_new(double side, int expected)
{
    Grid *grid = g_new(Grid, 1);

    grid->side = side;
    grid->across = (int)sqrt(expected) + 1;
    grid->first = g_new0(guint, (gsize)grid->across * grid->across);
    grid->entries = g_array_new(FALSE, FALSE, sizeof(Entry));
    return grid;
}

void grid_free(Grid *grid)
{
    g_free(grid->first);
    g_array_unref(grid->entries);
    g_free(grid);
}

/* The row or column of a coordinate, before it is wrapped. */
static int lane(const Grid *grid, double coordinate)
{
    return (int)floor(coordinate / grid->side * grid->across);
}

static guint *cell(const Grid *grid, int column, int row)
{
    int across = grid->across;

    return &grid->first[(row + across) % across * across + (column + across) % across];
}

void grid_add(Grid *grid, Point point)
{
    guint *first = cell(grid, lane(grid, point.x), lane(grid, point.y));
    Entry entry = {point, *first};

    g_array_append_val(grid->entries, entry);
    *first = grid->entries->len;
}

static gboolean cell_is_clear(const Grid *grid, guint next, Point point, double gap)
{
    while (next) {
        const Entry *entry = &g_array_index(grid->entries, Entry, next - 1);

        if (torus_distance(grid->side, point.x, point.y, entry->point.x, entry->point.y) < gap)
            return FALSE;
        next = entry->next;
    }
    return TRUE;
}

gboolean grid_is_clear(const Grid *grid, Point point, double gap)
{
    double reach = MIN(gap, grid->side / 2);
    int left = lane(grid, point.x - reach), right = lane(grid, point.x + reach);
    int top = lane(grid, point.y - reach), bottom = lane(grid, point.y + reach);

    for (int row = top; row <= bottom; row++)
        for (int column = left; column <= right; column++)
            if (!cell_is_clear(grid, *cell(grid, column, row), point, gap))
                return FALSE;
    return TRUE;
}
