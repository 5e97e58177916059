/* The character map. */
#include "section.h"

/* With its frame it is 80 characters wide, and about square in a terminal. */
enum { MAP_COLUMNS = 78, MAP_ROWS = 39 };

typedef struct {
    double size;
    MapWindow window;
    char cells[MAP_ROWS][MAP_COLUMNS];
} Picture;

/* Which of `count` rows or columns a coordinate falls in; -1 if it is outside the window. */
static int picture_line(const Picture *picture, double centre, double coordinate, int count)
{
    double offset = torus_offset(picture->size, centre, coordinate), side = picture->window.side;

    if (!at_most(fabs(offset), side / 2))
        return -1;

    int line = (int)((offset / side + 0.5) * count);

    return CLAMP(line, 0, count - 1);
}

static void plot(Picture *picture, Point point, char symbol)
{
    int column = picture_line(picture, picture->window.x, point.x, MAP_COLUMNS);
    int row = picture_line(picture, picture->window.y, point.y, MAP_ROWS);

    if (column >= 0 && row >= 0)
        picture->cells[row][column] = symbol;
}

static void plot_all(Picture *picture, const GArray *points, char symbol)
{
    FOR_EACH_IN (const Point, point, points)
        plot(picture, *point, symbol);
}

static char planet_symbol(const View *view, const SeenPlanet *planet)
{
    return planet->owner == NO_RACE ? 'o' : planet->owner == view->reader ? '*' : '+';
}

/* Where things share a cell, the one drawn later shows. */
static void draw(Picture *picture, const View *view)
{
    memset(picture->cells, ' ', sizeof picture->cells);
    plot(picture, (Point){0, 0}, '0');
    plot_all(picture, view->unidentified, '-');
    FOR_EACH_IN (const IncomingGroup, group, view->incoming)
        plot(picture, group->position, '-');
    plot_all(picture, view->flights, view->own ? '.' : '-');
    for (int number = 1; number <= view->planet_count; number++)
        if (!view_planet(view, number))
            plot(picture, view_position(view, number), 'x');
    for (const char *symbol = "o+*"; *symbol; symbol++)
        FOR_EACH_IN (const SeenPlanet, planet, view->planets)
            if (planet_symbol(view, planet) == *symbol)
                plot(picture, (Point){planet->x, planet->y}, *symbol);
}

static void map_text(Table *scratch G_GNUC_UNUSED, const View *view, const char *title,
                     GString *out)
{
    MapWindow window = view->map;
    Picture picture = {
        .size = view->size,
        .window = {fmod(window.x, view->size), fmod(window.y, view->size), window.side}};
    g_autoptr(GString) heading = g_string_new(title);
    g_autofree char *edge = g_strnfill(MAP_COLUMNS + 2, '-');

    cell_append(cell_number(window.x), g_string_append(heading, " ("));
    cell_append(cell_number(window.y), g_string_append(heading, ","));
    cell_append(cell_number(window.side), g_string_append(heading, ") size "));
    text_title(heading->str, out);

    draw(&picture, view);
    g_string_append_printf(out, "%s\n", edge);
    for (int row = 0; row < MAP_ROWS; row++) {
        g_string_append_c(out, '|');
        g_string_append_len(out, picture.cells[row], MAP_COLUMNS);
        g_string_append(out, "|\n");
    }
    g_string_append_printf(out, "%s\n\n", edge);
}

/* The picture follows from the window and the lists. */
static void map_json(Table *scratch G_GNUC_UNUSED, const View *view, GString *out)
{
    g_string_append_c(out, '{');
    json_member("x", cell_number(view->map.x), out);
    json_member("y", cell_number(view->map.y), out);
    json_member("side", cell_number(view->map.side), out);
    g_string_append_c(out, '}');
}

const Contents map_contents = {.text = map_text, .json = map_json};
