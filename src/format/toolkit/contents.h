/* What describes a section of a report. */
#pragma once

#include "table.h"

/* What a section holds: either `columns` and `rows`, or `text` and `json`. */
typedef struct {
    const Column *columns;
    /* `race` is NULL in a section that is there ONCE. It may add to the table's title. */
    void (*rows)(Table *table, const View *view, const KnownRace *race);

    /* For what is no table. `json` appends one value. */
    void (*text)(Table *scratch, const View *view, const char *title, GString *out);
    void (*json)(Table *scratch, const View *view, GString *out);

    /* If set, whether this reader's report has such a section at all. */
    gboolean (*applies)(const View *view);
} Contents;

typedef enum {
    ONCE,
    OWN,     /* for the reader; the game master gets it for each race, under the race's name */
    FOREIGN, /* for each other race, under its name */
} Scope;

typedef struct {
    char letter; /* for Z; 0 if the section is always there, or goes by its house rule's */
    Scope scope;
    const char *title;
    const char *key; /* in the JSON */
    const Contents *contents;
} Section;

#define TABLE_OF(its_columns, its_rows)                                                            \
    (&(const Contents){.columns = its_columns, .rows = its_rows})

/* The place of the race whose section is being made. */
static inline int race_place(const View *view, const KnownRace *race)
{
    return (int)(race - view->races);
}
