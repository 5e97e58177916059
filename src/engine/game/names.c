#include "galaxy/engine/names.h"

#include <string.h>

/* Building the table costs about as much as this many scans. Among the 10,000 planets of `make
 * bench-orders`, 20 P commands take 0.5 ms, and 2.3 with a table at once; 10,000 take 15 ms, and
 * 260 with none. */
enum { SCANS_BEFORE_HASHING = 40 };

Names names_of_array(GArray *array)
{
    return (Names){.array = array, .stride = g_array_get_element_size(array)};
}

Names names_of_block(void *first, int count, gsize stride)
{
    return (Names){.first = first, .count = count, .stride = stride};
}

void names_clear(Names *names)
{
    g_clear_pointer(&names->places, g_hash_table_unref);
    names->scans = 0;
}

static void remember(Names *names, int place)
{
    const char *name = names_at(names, place);

    if (names->places && *name)
        g_hash_table_insert(names->places, g_strdup(name), GINT_TO_POINTER(place + 1));
}

static int scan(const Names *names, const char *name)
{
    for (int place = 0, length = names_length(names); place < length; place++) {
        const char *other = names_at(names, place);

        if (*other == *name && strcmp(other, name) == 0)
            return place;
    }
    return NO_PLACE;
}

int names_find(Names *names, const char *typed)
{
    Name name;

    if (!name_tidy(typed, name))
        return NO_PLACE;
    if (!names->places) {
        if (names->scans++ < SCANS_BEFORE_HASHING)
            return scan(names, name);
        names->places = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
        for (int place = 0; place < names_length(names); place++)
            remember(names, place);
    }
    return GPOINTER_TO_INT(g_hash_table_lookup(names->places, name)) - 1;
}

int names_appended(Names *names)
{
    int place = names_length(names) - 1;

    remember(names, place);
    return place;
}

void names_rename(Names *names, int place, const char *name)
{
    if (names->places)
        g_hash_table_remove(names->places, names_at(names, place));
    name_copy(names_at(names, place), name);
    remember(names, place);
}

void names_erase(Names *names, int place)
{
    names_rename(names, place, "");
    names->gaps++;
}

int *names_close_gaps(Names *names)
{
    if (names->gaps == 0)
        return NULL;

    int length = names_length(names), kept = 0;
    int *moved = g_new(int, length);

    for (int place = 0; place < length; place++) {
        moved[place] = *names_at(names, place) ? kept++ : NO_PLACE;
        if (moved[place] != NO_PLACE)
            memmove(names_at(names, moved[place]), names_at(names, place), names->stride);
    }
    g_array_set_size(names->array, kept);
    names->gaps = 0;
    names_clear(names);
    return moved;
}
