/* Numbers and names in the description of a battle. */
#include "galaxy/base/text.h"
#include "scene.h"

#include <string.h>

gboolean scene_number(const char *word, double *value, GError **error)
{
    return number_parse(word, value) ||
           refuse(error, "\"%s\" is not a number such as 12 or 3.5", word);
}

gboolean scene_whole(const char *word, int *value, GError **error)
{
    guint64 number;

    if (!g_ascii_string_to_unsigned(word, 10, 0, (guint64)NUMBER_MAX, &number, NULL))
        return refuse(error, "\"%s\" is not a whole number up to %.0f, in plain digits", word,
                      NUMBER_MAX);
    *value = (int)number;
    return TRUE;
}

gboolean scene_ships(const char *word, gint64 *ships, GError **error)
{
    int number;

    if (!scene_whole(word, &number, error))
        return FALSE;
    *ships = number;
    return number > 0 || refuse(error, "a line needs at least one ship");
}

/* Among `count` things of this size that begin with a Name. */
static int find(const void *things, guint count, gsize size, const char *word, const char *lack,
                GError **error)
{
    g_autofree const char **names = g_new0(const char *, count + 1);
    Name tidy = "";

    name_tidy(word, tidy);
    for (guint i = 0; i < count; i++) {
        names[i] = (const char *)things + i * size;
        if (*tidy && strcmp(names[i], tidy) == 0)
            return (int)i;
    }
    const char *nearest = text_nearest(word, names);

    if (nearest)
        error_set(error, EX_DATAERR, "%s named \"%s\"; did you mean %s?", lack, word, nearest);
    else
        error_set(error, EX_DATAERR, "%s named \"%s\"", lack, word);
    return -1;
}

int scene_find_name(GArray *names, const char *word, const char *lack, GError **error)
{
    return find(names->data, names->len, g_array_get_element_size(names), word, lack, error);
}

int scene_find_race(const View *view, const char *word, GError **error)
{
    return find(view->races, view->race_count, sizeof(KnownRace), word, "there is no race", error);
}

const SeenPlanet *scene_find_planet(const View *view, const char *word, GError **error)
{
    int number;

    if (name_find(view->planets, word) >= 0 || !scene_whole(word + (*word == '#'), &number, NULL)) {
        int place = scene_find_name(view->planets, word, "you see no planet", error);

        return place < 0 ? NULL : &g_array_index(view->planets, SeenPlanet, place);
    }
    const SeenPlanet *planet =
        number >= 1 && number <= view->planet_count ? view_planet(view, number) : NULL;

    if (!planet)
        error_set(error, EX_DATAERR, "you do not see planet %d", number);
    return planet;
}
