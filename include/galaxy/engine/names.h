/* A list of named things, searched by name. A short order scans it; a long one earns a hash table.
 * Erasing leaves a nameless gap, so that places hold until the order ends. */
#pragma once

#include "galaxy/engine/name.h"

enum { NO_PLACE = -1 };

typedef struct {
    GArray *array; /* NULL for a list that cannot grow, which is `count` things at `first` */
    char *first;
    int count;
    gsize stride;
    int gaps;
    int scans;
    GHashTable *places;
} Names;

/* Each thing is, or begins with, a Name. The list is borrowed. */
Names names_of_array(GArray *array);
Names names_of_block(void *first, int count, gsize stride);
void names_clear(Names *names);

/* The number of places, gaps included, and the number of things. */
static inline int names_length(const Names *names)
{
    return names->array ? (int)names->array->len : names->count;
}

static inline int names_count(const Names *names)
{
    return names_length(names) - names->gaps;
}

static inline char *names_at(const Names *names, int place)
{
    return (names->array ? names->array->data : names->first) + place * names->stride;
}

/* The place of a name as a player typed it, or NO_PLACE. */
int names_find(Names *names, const char *typed);

/* A word stands for the planet in sight that has this name, or else for the one with the number
 * that is written here. A # is in no name, so after it there is always a number. */
static inline const char *planet_numeral(const char *word)
{
    return word + (*word == '#');
}

/* Takes note of a thing that was appended to the array, and returns its place. */
int names_appended(Names *names);

void names_rename(Names *names, int place, const char *name);
void names_erase(Names *names, int place);

/* Closes the gaps in the array. Returns each thing's new place by its old one, in a new array, or
 * NULL if there were no gaps. */
int *names_close_gaps(Names *names);
