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

static const char *suggest_remembered_type(const View *view, int owner, const char *word)
{
    const Memory *memory = view_memory(view);
    g_autofree const char **choices = g_new0(const char *, memory->types->len + 1);
    int count = 0;

    FOR_EACH_IN (const RememberedType, known, memory->types)
        if (known->race == owner)
            choices[count++] = known->type.name;
    return text_nearest(word, choices);
}

const ShipType *find_type(const View *view, int owner, const char *word, Origin *origin,
                          GError **error)
{
    const KnownRace *race = &view->races[owner];
    const char *nearest;
    int place = find(names_of_array(race->types), word, &nearest);
    Name name;
    const RememberedType *known =
        place == NO_PLACE && name_tidy(word, name) ? view_recall_type(view, owner, name) : NULL;

    origin->turn = known ? known->turn : NEVER;
    origin->source = known ? view_source_name(view, known->source) : NULL;
    if (known)
        return &known->type;
    if (place != NO_PLACE)
        return &g_array_index(race->types, ShipType, place);
    error_take(error, EX_DATAERR,
               lack_of_type(view, race, word,
                            nearest ? nearest : suggest_remembered_type(view, owner, word)));
    return NULL;
}

/* A name may have passed from one planet to another, and then means the one last seen with it. */
static int remembered_planet_named(const View *view, const char *word)
{
    const Memory *memory = view_memory(view);
    const Sighting *latest = NULL;
    Name name;

    if (!name_tidy(word, name))
        return NO_PLANET;
    FOR_EACH_IN (const RememberedPlace, place, memory->places)
        if (g_str_equal(place->sighting->planet.name, name) && !view_planet(view, place->planet) &&
            (!latest || place->sighting->planet_turn > latest->planet_turn))
            latest = place->sighting;
    return latest ? latest->planet.number : NO_PLANET;
}

static gboolean find_number(const View *view, const char *word, int *number, GError **error)
{
    Names names = names_of_array(view->planets);
    int place = names_find(&names, word);

    if (place != NO_PLACE) {
        *number = g_array_index(view->planets, SeenPlanet, place).number;
        return TRUE;
    }
    if (number_parse_digits(planet_numeral(word), number))
        return TRUE;
    *number = remembered_planet_named(view, word);
    if (*number != NO_PLANET)
        return TRUE;

    const char *nearest = suggest(&names, word);

    return nearest
               ? refuse(error, "you see no planet named \"%s\"; did you mean %s?", word, nearest)
               : refuse(error, "you see no planet named \"%s\"", word);
}

gboolean find_spot(const View *view, const char *word, Spot *spot, GError **error)
{
    Recollection recalled;
    int number;

    if (!find_number(view, word, &number, error))
        return FALSE;

    gboolean exists = number >= 1 && number <= view->planet_count;
    const SeenPlanet *seen = exists ? view_planet(view, number) : NULL;

    if (seen)
        *spot = (Spot){number, seen, seen->owner, NULL};
    else if (exists && view_recall(view, number, &recalled))
        *spot = (Spot){number, recalled.planet, recalled.holder, recalled.sighting};
    else
        return refuse(error, "you do not see planet %d", number);
    return TRUE;
}
