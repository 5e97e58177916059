/* A table of a report. Its rows are collected once, and printed as aligned text or as JSON. */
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

/* A list of columns ends with an empty one. */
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

static inline int count_digits(guint64 value)
{
    int digits = 1;

    while (value /= 10)
        digits++;
    return digits;
}

static inline Cell cell_none(void)
{
    return (Cell){CELL_NONE, 1, "-", {0}};
}

static inline Cell cell_word(const char *word)
{
    return (Cell){CELL_WORD, (int)strlen(word), word, {0}};
}

static inline Cell cell_flag(gboolean flag, const char *yes, const char *no)
{
    return (Cell){CELL_FLAG, (int)strlen(flag ? yes : no), flag ? yes : no, {flag}};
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

static inline Cell cell_planet(const View *view, int number)
{
    if (number == NO_PLANET)
        return cell_none();

    const SeenPlanet *seen = view_planet(view, number);

    return seen ? (Cell){CELL_PLANET, (int)strlen(seen->name), seen->name, {number}}
                : (Cell){CELL_PLANET, 1 + count_digits(number), NULL, {number}};
}

static inline Cell cell_cargo(Cargo cargo)
{
    return cargo == EMP ? cell_none() : cell_word(cargo_names[cargo]);
}

/* Appends a cell as the text shows it. */
void cell_append(Cell cell, GString *out);

/* One table serves a whole report, a section after another, so that its memory is reused. */
typedef struct {
    const Language *language; /* the reader's, for what is free text */
    GString *title;
    const Column *columns;
    int column_count;
    Cell *cells;
    gsize cell_count, capacity;
    GStringChunk *words; /* for cells whose text is not in the view */
} Table;

Table *table_new(void);
void table_free(Table *table);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Table, table_free)

/* Empties the table and its title. */
void table_begin(Table *table, const Column *columns);

/* Room for one more row, which must have a cell for each column. */
Cell *table_extend(Table *table, int cells);

#define table_row(table, ...)                                                                      \
    G_STMT_START                                                                                   \
    {                                                                                              \
        const Cell row_[] = {__VA_ARGS__};                                                         \
        memcpy(table_extend(table, G_N_ELEMENTS(row_)), row_, sizeof row_);                        \
    }                                                                                              \
    G_STMT_END

/* Appends the title, the column letters and the rows; nothing if there are no rows. */
void table_text(const Table *table, GString *out);

/* Appends the rows as elements of the JSON array that `out` has open. */
void table_json(const Table *table, GString *out);

/* Appends a section's title to a text report. */
void text_title(const char *title, GString *out);

/* Appends a member of an object, or with NULL for the key an element of an array. */
void json_member(const char *key, Cell cell, GString *out);
