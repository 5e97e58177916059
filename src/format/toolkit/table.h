/* A table of a report. Its rows are collected once, and printed as aligned text or as JSON. Each
 * cell comes with the description of its column, and every row must have the same columns. */
#pragma once

#include "galaxy/engine/decimal.h"
#include "galaxy/engine/view.h"
#include "json.h"

enum { COLUMNS_MAX = 24 };

typedef enum {
    RIGHT,
    LEFT,
    LEFT_IF_USED, /* and left out of the text if every cell is none */
} Alignment;

typedef struct {
    const char *letter; /* the heading in the text; NULL for a column of the JSON alone */
    const char *key;    /* the name in the JSON; NULL for a column of the text alone */
    Alignment alignment;
    const char *object; /* in the JSON, neighbours that share this go into an object of its name */
} Column;

typedef enum {
    CELL_NONE,   /* "-" in the text, left out of the JSON */
    CELL_WORD,   /* text */
    CELL_COUNT,  /* value */
    CELL_NUMBER, /* value, in hundredths */
    CELL_HUGE,   /* huge */
    CELL_PLANET, /* text or else "#value" in the text, value in the JSON */
    CELL_FLAG,   /* text in the text, value as a boolean in the JSON */
} CellKind;

/* It borrows its text until the table has been printed. */
typedef struct {
    CellKind kind;
    int length; /* in the text */
    const char *text;
    union {
        guint64 value;
        double huge;
    };
} Cell;

/* Most numbers skip the loop, which saves a text report 2% of its instructions. */
static inline int count_digits(guint64 value)
{
    int digits = 1 + (value >= 10) + (value >= 100);

    for (value /= 1000; value; value /= 10)
        digits++;
    return digits;
}

static inline Cell cell_none(void)
{
    return (Cell){CELL_NONE, 1, "-", {0}};
}

static inline Cell cell_word(const char *word)
{
    return word ? (Cell){CELL_WORD, (int)strlen(word), word, {0}} : cell_none();
}

static inline Cell cell_count(gint64 count)
{
    return (Cell){CELL_COUNT, count_digits(count), NULL, {count}};
}

Cell cell_huge(double number);

static inline Cell cell_number(double number)
{
    if (number >= DECIMAL_HUGE)
        return cell_huge(number);

    guint64 hundredths = decimal_hundredths(number);

    return (Cell){CELL_NUMBER, count_digits(hundredths / 100) + 3, NULL, {hundredths}};
}

Cell cell_planet(const View *view, int number);

/* Appends a cell as the text shows it. */
void cell_append(Cell cell, GString *out);

/* One table serves a whole report, a section after another, so that its memory is reused. */
typedef struct {
    const Language *language; /* the reader's, for what is free text */
    GString *title;
    Column columns[COLUMNS_MAX];
    int column_count;
    gsize row_count;
    Cell *cells, *end; /* row after row */
    gsize capacity;
    GStringChunk *words; /* for cells whose text is not in the view */
} Table;

Table *table_new(const Language *language);
void table_free(Table *table);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Table, table_free)

/* Empties the table and its title. */
void table_begin(Table *table);

/* Begins a row: an empty one, or one with a race's name for the JSON alone. */
void table_row(Table *table);
void table_race_row(Table *table, const KnownRace *race);

/* Each of these adds the row's next cell. As calls, they cost a text report a tenth more. */

static inline void table_cell(Table *table, Column column, Cell cell)
{
    if (G_UNLIKELY(table->row_count == 1)) {
        g_assert(table->column_count < COLUMNS_MAX);
        table->columns[table->column_count++] = column;
    }
    *table->end++ = cell;
}

static inline void table_word(Table *table, const char *letter, const char *key,
                              const char *word_or_none)
{
    table_cell(table, (Column){letter, key, LEFT, NULL}, cell_word(word_or_none));
}

static inline void table_count(Table *table, const char *letter, const char *key, gint64 count)
{
    table_cell(table, (Column){letter, key, RIGHT, NULL}, cell_count(count));
}

static inline void table_number(Table *table, const char *letter, const char *key, double number)
{
    table_cell(table, (Column){letter, key, RIGHT, NULL}, cell_number(number));
}

static inline void table_planet(Table *table, const char *letter, const char *key, const View *view,
                                int number)
{
    table_cell(table, (Column){letter, key, LEFT, NULL}, cell_planet(view, number));
}

static inline void table_flag(Table *table, const char *letter, const char *key, gboolean flag,
                              const char *yes, const char *no)
{
    const char *word = flag ? yes : no;

    table_cell(table, (Column){letter, key, LEFT, NULL},
               (Cell){CELL_FLAG, (int)strlen(word), word, {flag}});
}

/* Appends the title, the column letters and the rows; nothing if there are no rows. */
void table_text(const Table *table, GString *out);

/* Appends the rows as elements of the JSON array that `out` has open. */
void table_json(const Table *table, GString *out);

/* Appends a section's title to a text report. */
void text_title(const char *title, GString *out);

/* Appends a member of an object, or with NULL for the key an element of an array. */
void json_member(const char *key, Cell cell, GString *out);
