/* Numbers and names in the description of a battle. */
#include "galaxy/base/text.h"
#include "parser.h"

#include <string.h>

gboolean parse_number(const char *word, double *value, GError **error)
{
    return number_parse(word, value) ||
           refuse(error, "\"%s\" is not a number such as 12 or 3.5", word);
}

gboolean parse_whole(const char *word, int *value, GError **error)
{
    guint64 number;

    if (!g_ascii_string_to_unsigned(word, 10, 0, (guint64)NUMBER_MAX, &number, NULL))
        return refuse(error, "\"%s\" is not a whole number up to %.0f, in plain digits", word,
                      NUMBER_MAX);
    *value = (int)number;
    return TRUE;
}

gboolean parse_ships(const char *word, gint64 *ships, GError **error)
{
    int number;

    if (!parse_whole(word, &number, error))
        return FALSE;
    *ships = number;
    return number > 0 || refuse(error, "a line needs at least one ship");
}

/* The place of a name among `count` things of this size that begin with one. If it is not there,
 * -1 and the refusal `lack`, which is taken over in any case. */
static int find(const void *things, guint count, gsize size, const char *word, Message *lack,
                GError **error)
{
    g_autofree const char **names = g_new0(const char *, count + 1);
    Name tidy = "";

    name_tidy(word, tidy);
    for (guint i = 0; i < count; i++) {
        names[i] = (const char *)things + i * size;
        if (*tidy && strcmp(names[i], tidy) == 0) {
            message_free(lack);
            return (int)i;
        }
    }
    const char *nearest = text_nearest(word, names);

    error_take(error, EX_DATAERR,
               nearest ? message_of("%p; did you mean %s?", lack, nearest) : lack);
    return -1;
}

static int find_in(GArray *names, const char *word, Message *lack, GError **error)
{
    return find(names->data, names->len, g_array_get_element_size(names), word, lack, error);
}

int find_race(const View *view, const char *word, GError **error)
{
    return find(view->races, view->race_count, sizeof(KnownRace), word,
                message_of("there is no race named \"%s\"", word), error);
}

int find_fleet(const View *view, const char *word, GError **error)
{
    return find_in(view->own->whole->fleets, word,
                   message_of("you have no fleet named \"%s\"", word), error);
}

int find_type(const View *view, int owner, const char *word, GError **error)
{
    const KnownRace *race = &view->races[owner];
    Message *lack = race == view->own ? message_of("you have no ship type named \"%s\"", word)
                                      : message_of("your report shows no type of %s named \"%s\"",
                                                   race->name, word);

    return find_in(race->types, word, lack, error);
}

const SeenPlanet *find_planet(const View *view, const char *word, GError **error)
{
    int number;

    if (name_find(view->planets, word) >= 0 || !parse_whole(word + (*word == '#'), &number, NULL)) {
        int place =
            find_in(view->planets, word, message_of("you see no planet named \"%s\"", word), error);

        return place < 0 ? NULL : &g_array_index(view->planets, SeenPlanet, place);
    }
    const SeenPlanet *planet =
        number >= 1 && number <= view->planet_count ? view_planet(view, number) : NULL;

    if (!planet)
        error_set(error, EX_DATAERR, "you do not see planet %d", number);
    return planet;
}
