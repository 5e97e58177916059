/* What describes a section of a report. */
#pragma once

#include "table.h"

/* `race` is NULL in a section that is there ONCE. It may add to the table's title. */
typedef void Rows(Table *table, const View *view, const KnownRace *race);

/* For what is no table. `json` appends one value. */
typedef struct {
    void (*text)(Table *scratch, const View *view, const char *title, GString *out);
    void (*json)(Table *scratch, const View *view, GString *out);
} Contents;

typedef enum {
    ONCE,
    OWN,     /* for the reader; the game master gets it for each race, under the race's name */
    MASTER,  /* the same, but only the game master gets it */
    FOREIGN, /* for each other race, under its name */
} Scope;

typedef struct {
    char letter; /* for Z; 0 if the section is always there, or goes by its house rule's */
    Scope scope;
    const char *title;
    const char *key; /* in the JSON */
    Rows *rows;
    const Contents *contents; /* if it has no rows */
    Revision since;           /* that brought it to the JSON, if a release had none */
    /* The text has it only if Z asks for its letter, or if `wanted` is set and says so. */
    gboolean on_request;
    gboolean (*wanted)(const View *view);
} Section;

/* The place of the race whose section is being made. */
static inline int race_place(const View *view, const KnownRace *race)
{
    return (int)(race - view->races);
}
