/* What the kinds of warning share. */
#pragma once

#include "galaxy/engine/forecast.h"

/* Of each kind. The rest are only counted. */
enum { WARNINGS_MAX = 10 };

typedef struct {
    const View *now, *next;
    const Game *game;     /* that `next` is a view of */
    const GArray *flown;  /* as in a Trial */
    const Race *race;     /* as it is now */
    const Planet **own;   /* by number; NULL for a planet that is not the race's now */
    guint8 *routed_there; /* by number: a bit for each cargo with a route that ends there */
    GPtrArray *messages;
    int count; /* of the present kind */
} Warnings;

/* Counts a warning, and makes its message unless there are enough of its kind. */
#define add_warning(warnings, message)                                                             \
    do {                                                                                           \
        if (++(warnings)->count <= WARNINGS_MAX)                                                   \
            g_ptr_array_add((warnings)->messages, message);                                        \
    } while (0)
#define warn_of(warnings, ...) add_warning(warnings, message_of(__VA_ARGS__))

/* vote_warnings.c */
void warn_of_the_end(Warnings *warnings);
void warn_of_proposed_votes(Warnings *warnings);

/* memory_warnings.c */
void warn_of_remembered_guns(Warnings *warnings);
void warn_of_remembered_owners(Warnings *warnings);

/* market_warnings.c: these say nothing in a game without a market. */
void warn_of_debt(Warnings *warnings);
void warn_of_business(Warnings *warnings);
