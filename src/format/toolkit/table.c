/* Collecting a table's cells, and printing them. */
#include "table.h"

#include <float.h>

/* The longest number, with its point, decimals and terminator. */
enum { HUGE_LENGTH = DBL_MAX_10_EXP + 5 };

static int format_huge(double number, char text[HUGE_LENGTH])
{
    return g_snprintf(text, HUGE_LENGTH, "%.0f.00", number);
}

Cell cell_huge(double number)
{
    char text[HUGE_LENGTH];
    Cell cell = {.kind = CELL_HUGE, .huge = MIN(number, DBL_MAX)};

    cell.length = format_huge(cell.huge, text);
    return cell;
}

Cell cell_planet(const View *view, int number)
{
    if (number == NO_PLANET)
        return cell_none();

    const SeenPlanet *seen = view_planet(view, number);

    return seen ? (Cell){CELL_PLANET, (int)strlen(seen->name), seen->name, {number}}
                : (Cell){CELL_PLANET, 1 + count_digits(number), NULL, {number}};
}

static inline void write_digits_before(char *end, guint64 value)
{
    do
        *--end = (char)('0' + value % 10);
    while (value /= 10);
}

/* Fills exactly the cell's length. With printf for the numbers, a league game's text reports take
 * six times as long. */
static inline void write_cell(char *at, const Cell *cell)
{
    char *end = at + cell->length;

    if (cell->kind == CELL_NUMBER) {
        guint64 whole = cell->value / 100;
        guint fraction = cell->value % 100;

        end[-1] = (char)('0' + fraction % 10);
        end[-2] = (char)('0' + fraction / 10);
        end[-3] = '.';
        write_digits_before(end - 3, whole);
    } else if (cell->text) {
        memcpy(at, cell->text, cell->length);
    } else if (cell->kind == CELL_HUGE) {
        char text[HUGE_LENGTH];

        memcpy(at, text, format_huge(cell->huge, text));
    } else {
        *at = '#'; /* a count's digits cover it */
        write_digits_before(end, cell->value);
    }
}

void cell_append(Cell cell, GString *out)
{
    g_string_set_size(out, out->len + cell.length);
    write_cell(out->str + out->len - cell.length, &cell);
}

Table *table_new(const Language *language)
{
    Table *table = g_new0(Table, 1);

    table->language = language;
    table->title = g_string_new(NULL);
    table->words = g_string_chunk_new(256);
    return table;
}

void table_free(Table *table)
{
    g_string_free(table->title, TRUE);
    g_string_chunk_free(table->words);
    g_free(table->cells);
    g_free(table);
}

void table_begin(Table *table)
{
    g_string_truncate(table->title, 0);
    table->end = table->cells;
    table->row_count = table->column_count = 0;
}

void table_row(Table *table)
{
    gsize count = table->row_count++ * table->column_count;

    g_assert((gsize)(table->end - table->cells) == count);
    if (count + COLUMNS_MAX > table->capacity) {
        table->capacity = 2 * count + COLUMNS_MAX;
        table->cells = g_renew(Cell, table->cells, table->capacity);
        table->end = table->cells + count;
    }
}

void table_race_row(Table *table, const KnownRace *race)
{
    table_row(table);
    table_word(table, NULL, "race", race->name);
}

/* ---- Text ---- */

/* Where the columns that the text shows stand in a line. */
typedef struct {
    int count;
    int width; /* of the longest line, with its line end */
    struct {
        int column;
        int edge; /* the one that cells are set against */
        gboolean right;
    } places[COLUMNS_MAX];
} Layout;

static gboolean column_is_shown(const Table *table, int column)
{
    if (table->columns[column].alignment != LEFT_IF_USED)
        return table->columns[column].letter != NULL;
    for (const Cell *row = table->cells; row < table->end; row += table->column_count)
        if (row[column].kind != CELL_NONE)
            return TRUE;
    return FALSE;
}

static void lay_out(const Table *table, const Cell *letters, Layout *layout)
{
    int widths[COLUMNS_MAX] = {0};

    for (const Cell *row = table->cells; row < table->end; row += table->column_count)
        for (int i = 0; i < table->column_count; i++)
            widths[i] = MAX(widths[i], row[i].length);
    for (int i = 0; i < table->column_count; i++) {
        if (!column_is_shown(table, i))
            continue;

        int width = MAX(widths[i], letters[i].length);
        gboolean right = table->columns[i].alignment == RIGHT;

        layout->places[layout->count].column = i;
        layout->places[layout->count].edge = layout->width + (right ? width : 0);
        layout->places[layout->count++].right = right;
        layout->width += width + 1;
    }
}

/* Writes a line over spaces, and returns its end. No line ends with a space. */
static char *write_line(char *line, const Layout *layout, const Cell *cells)
{
    char *end = line;

    for (int i = 0; i < layout->count; i++) {
        const Cell *cell = &cells[layout->places[i].column];
        char *at = line + layout->places[i].edge - (layout->places[i].right ? cell->length : 0);

        if (cell->length) {
            end = at + cell->length;
            write_cell(at, cell);
        }
    }
    *end = '\n';
    return end + 1;
}

void text_title(const char *title, GString *out)
{
    g_string_append(out, "\t\t");
    g_string_append(out, title);
    g_string_append(out, "\n\n");
}

void table_text(const Table *table, GString *out)
{
    Cell letters[COLUMNS_MAX] = {0};
    Layout layout = {0};

    if (table->row_count == 0)
        return;
    for (int i = 0; i < table->column_count; i++)
        letters[i] = cell_word(table->columns[i].letter ? table->columns[i].letter : "");
    lay_out(table, letters, &layout);
    text_title(table->title->str, out);

    gsize start = out->len, room = (table->row_count + 1) * layout.width;

    g_string_set_size(out, start + room);

    char *at = write_line(memset(out->str + start, ' ', room), &layout, letters);

    for (const Cell *row = table->cells; row < table->end; row += table->column_count)
        at = write_line(at, &layout, row);
    g_string_truncate(out, at - out->str);
    g_string_append_c(out, '\n');
}

/* ---- JSON ---- */

void json_member(const char *key, Cell cell, GString *out)
{
    if (cell.kind == CELL_WORD) {
        json_text(key, cell.text, out);
    } else if (cell.kind == CELL_FLAG) {
        json_flag(key, (gboolean)cell.value, out);
    } else if (cell.kind != CELL_NONE) {
        json_next(key, out);
        cell_append(cell.kind == CELL_PLANET ? cell_count((gint64)cell.value) : cell, out);
    }
}

static void json_row(const Column *columns, int count, const Cell *cells, GString *out)
{
    json_open(NULL, "\n{", out);
    for (int i = 0; i < count; i++) {
        const char *object = columns[i].object;

        if (object && (i == 0 || g_strcmp0(object, columns[i - 1].object) != 0))
            json_open(object, "{", out);
        if (columns[i].key)
            json_member(columns[i].key, cells[i], out);
        if (object && (i + 1 == count || g_strcmp0(object, columns[i + 1].object) != 0))
            g_string_append_c(out, '}');
    }
    g_string_append_c(out, '}');
}

void table_json(const Table *table, GString *out)
{
    for (const Cell *row = table->cells; row < table->end; row += table->column_count)
        json_row(table->columns, table->column_count, row, out);
}
