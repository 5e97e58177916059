/* What the kinds of warning share. */
#pragma once

#include "galaxy/engine/view.h"

typedef struct {
    const View *now, *next;
    const Race *race;     /* as it is now */
    const Planet **own;   /* by number; NULL for a planet that is not the race's now */
    guint8 *routed_there; /* by number: a bit for each cargo with a route that ends there */
    GString *out;
    int count; /* of the present kind */
} Warnings;

/* Adds a line, unless there are enough of its kind. */
void warn_of(Warnings *warnings, const char *format, ...) G_GNUC_PRINTF(2, 3);

typedef struct {
    Name text;
} Label;

/* A planet's name, or its number after "#". */
Label planet_label(const View *view, int number);

/* money.c: these say nothing in a game without a market. */
void warn_of_debt(Warnings *warnings);
void warn_of_business(Warnings *warnings);
