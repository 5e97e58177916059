/* The names of games, races, planets, ship types, sciences, fleets, teams and conferences. */
#pragma once

#include <glib.h>

enum { NAME_LENGTH = 20 };

typedef char Name[NAME_LENGTH + 1];

typedef enum {
    NAME_GAME,
    NAME_RACE,
    NAME_TEAM,
    NAME_PLANET,
    NAME_TYPE,
    NAME_SCIENCE,
    NAME_FLEET,
    NAME_CONFERENCE,
} NameKind;

/* Spaces, commas and @ become _, and _ at either end is dropped. FALSE if the result is no name
 * at all. This is the form in which to look a typed name up. */
gboolean name_tidy(const char *typed, Name name);

/* Tidies a name for a new thing, and refuses it (EX_DATAERR) if things of that kind may not bear
 * it. Whether it is taken is the caller's question. */
gboolean name_parse(const char *typed, NameKind kind, Name name, GError **error);

static inline void name_copy(Name to, const char *from)
{
    g_strlcpy(to, from, sizeof(Name));
}

/* The place of a name in an array whose elements are, or begin with, a Name; or -1. */
int name_find(GArray *array, const char *name);
