/* Numbers and names in the description of a battle. */
#include "galaxy/base/text.h"
#include "galaxy/engine/names.h"
#include "parser.h"

gboolean parse_number(const char *word, double *value, GError **error)
{
    return number_parse(word, value) ||
           refuse(error, "\"%s\" is not a number such as 12 or 3.5", word);
}

gboolean parse_whole(const char *word, int *value, GError **error)
{
    return number_parse_digits(word, value) ||
           refuse(error, "\"%s\" is not a whole number up to %.0f, in plain digits", word,
                  NUMBER_MAX);
}

gboolean parse_ships(const char *word, gint64 *ships, GError **error)
{
    int number;

    if (!parse_whole(word, &number, error))
        return FALSE;
    *ships = number;
    return number > 0 || refuse(error, "a line needs at least one ship");
}

static const char *suggest(const Names *names, const char *word)
{
    g_autofree const char **choices = g_new0(const char *, names_length(names) + 1);

    for (int place = 0; place < names_length(names); place++)
        choices[place] = names_at(names, place);
    return text_nearest(word, choices);
}

/* The place of a name; or NO_PLACE, and in `nearest` what it may be a slip for. */
static int find(Names names, const char *word, const char **nearest)
{
    int place = names_find(&names, word);

    *nearest = place == NO_PLACE ? suggest(&names, word) : NULL;
    return place;
}

int find_race(const View *view, const char *word, GError **error)
{
    const char *nearest;
    int race =
        find(names_of_block(view->races, view->race_count, sizeof(KnownRace)), word, &nearest);

    if (nearest)
        error_set(error, EX_DATAERR, "there is no race named \"%s\"; did you mean %s?", word,
                  nearest);
    else if (race == NO_PLACE)
        error_set(error, EX_DATAERR, "there is no race named \"%s\"", word);
    return race;
}

int find_fleet(const View *view, const char *word, GError **error)
{
    const char *nearest;
    int fleet = find(names_of_array(view->own->whole->fleets), word, &nearest);

    if (nearest)
        error_set(error, EX_DATAERR, "you have no fleet named \"%s\"; did you mean %s?", word,
                  nearest);
    else if (fleet == NO_PLACE)
        error_set(error, EX_DATAERR, "you have no fleet named \"%s\"", word);
    return fleet;
}

static Message *lack_of_type(const View *view, const KnownRace *race, const char *word,
                             const char *nearest)
{
    if (race == view->own)
        return nearest ? message_of("you have no ship type named \"%s\"; did you mean %s?", word,
                                    nearest)
                       : message_of("you have no ship type named \"%s\"", word);
    return nearest ? message_of("your report shows no type of %s named \"%s\"; did you mean %s?",
                                race->name, word, nearest)
                   : message_of("your report shows no type of %s named \"%s\"", race->name, word);
}

int find_type(const View *view, int owner, const char *word, GError **error)
{
    const char *nearest;
    int type = find(names_of_array(view->races[owner].types), word, &nearest);

    if (type == NO_PLACE)
        error_take(error, EX_DATAERR, lack_of_type(view, &view->races[owner], word, nearest));
    return type;
}

const SeenPlanet *find_planet(const View *view, const char *word, GError **error)
{
    Names names = names_of_array(view->planets);
    int place = names_find(&names, word), number;

    if (place != NO_PLACE)
        return &g_array_index(view->planets, SeenPlanet, place);
    if (!number_parse_digits(planet_numeral(word), &number)) {
        const char *nearest = suggest(&names, word);

        return nearest
                   ? fail_null(error, EX_DATAERR,
                               "you see no planet named \"%s\"; did you mean %s?", word, nearest)
                   : fail_null(error, EX_DATAERR, "you see no planet named \"%s\"", word);
    }
    if (number < 1 || number > view->planet_count || !view_planet(view, number))
        return fail_null(error, EX_DATAERR, "you do not see planet %d", number);
    return view_planet(view, number);
}
