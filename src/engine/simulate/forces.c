/* The lines that bring ships or a planet into a battle. */
#include "parser.h"

enum { SQUADS_MAX = 1000 };

static gboolean add(Parser *parser, Squad squad, Origin origin, GError **error)
{
    gint64 ships = squad.ships;

    if (parser->battle->squads->len == SQUADS_MAX)
        return refuse_limit(error, "a simulated battle may have %d groups", SQUADS_MAX);
    for (guint i = 0; i < parser->battle->squads->len; i++) {
        if (origin.real && g_array_index(parser->battle->origins, Origin, i).real == origin.real &&
            simulation_squad(parser->battle, i)->camp == parser->camp)
            return refuse(error, "an earlier line has put some of these ships on this side");
        ships += simulation_squad(parser->battle, i)->ships;
    }
    if (ships > SHIPS_MAX)
        return refuse_limit(error, "a simulated battle may have %d ships", SHIPS_MAX);
    squad.camp = parser->camp;
    g_array_append_val(parser->battle->squads, squad);
    g_array_append_val(parser->battle->origins, origin);
    return TRUE;
}

/* ---- Ships that exist ---- */

static gboolean add_own(Parser *parser, const Group *group, gint64 ships, GError **error)
{
    const KnownRace *own = parser->view->own;
    Squad squad = squad_of_group(race_type(own->whole, group->type), group, ships);

    return add(parser, squad, (Origin){own->name, group, group->number}, error);
}

gboolean parse_group(Parser *parser, char *const *word, GError **error)
{
    const Race *race = parser->view->own->whole;
    int number = race->groups->len ? race_group(race, race->groups->len - 1)->number : 0, ships = 0;

    if ((g_ascii_strcasecmp(word[1], "max") != 0 && !parse_whole(word[1], &number, error)) ||
        (word[2] && !parse_whole(word[2], &ships, error)))
        return FALSE;

    const Group *group = race_find_group(race, number);

    if (!group)
        return refuse(error, "you have no group %s", word[1]);
    return add_own(parser, group, ships ? MIN(ships, group->ships) : group->ships, error);
}

gboolean parse_fleet(Parser *parser, char *const *word, GError **error)
{
    const Race *race = parser->view->own->whole;
    int fleet = find_fleet(parser->view, word[1], error);

    if (fleet < 0)
        return FALSE;
    FOR_EACH_IN (const Group, group, race->groups)
        if (group->fleet == fleet && !add_own(parser, group, group->ships, error))
            return FALSE;
    return TRUE;
}

/* `type` is -1 for any. The reader knows which of its own ships would not fight there. */
static gboolean add_all_at(Parser *parser, const KnownRace *race, int planet, int type,
                           GError **error)
{
    if (race->whole)
        FOR_EACH_IN (const Group, group, race->whole->groups)
            if (group->planet == planet && group->state == IN_ORBIT &&
                (type < 0 || group->type == type) && !add_own(parser, group, group->ships, error))
                return FALSE;
    FOR_EACH_IN (const SeenGroup, group, race->groups)
        if (group->planet == planet && (type < 0 || group->type == type) &&
            !add(parser, squad_of_seen(race, group), (Origin){race->name, group, 0}, error))
            return FALSE;
    return TRUE;
}

static gboolean is_enemy(const View *view, int race)
{
    return race != NO_RACE && race != view->reader && !view->own->whole->peace[race];
}

static Target target_of(const View *view, const SeenPlanet *planet, gboolean stated)
{
    return (Target){stated ? STATED : IMPLIED, planet->owner == view->reader ? THEIRS : OURS,
                    planet, planet->population, planet->industry};
}

static gboolean has_enemy_ships(const View *view, int planet)
{
    for (int race = 0; race < view->race_count; race++)
        FOR_EACH_IN (const SeenGroup, group, view->races[race].groups)
            if (group->planet == planet && is_enemy(view, race))
                return TRUE;
    return FALSE;
}

/* Whose ships are meant if the line names no race. NO_RACE is all enemies; where there are none, a
 * strike can only be meant for the planet's owner. */
static int race_meant(const Parser *parser, const SeenPlanet *planet)
{
    const View *view = parser->view;

    if (parser->camp == OURS)
        return view->reader;
    return planet->owner == view->reader || has_enemy_ships(view, planet->number) ? NO_RACE
                                                                                  : planet->owner;
}

static gboolean refuse_nobody(const View *view, int named, const char *type, GError **error)
{
    if (named == NO_RACE)
        return refuse(error, "no race that you are at war with has ships there; to fight another, "
                             "write its name after the planet");
    return type ? refuse(error, "%s has no %s in orbit there", view->races[named].name, type)
                : refuse(error, "%s has no ships in orbit there", view->races[named].name);
}

gboolean parse_ships_at(Parser *parser, char *const *word, GError **error)
{
    const View *view = parser->view;
    const SeenPlanet *planet = find_planet(view, word[1], error);

    if (!planet)
        return FALSE;

    guint before = parser->battle->squads->len;
    int named = race_meant(parser, planet), type = -1;

    if ((word[2] && (named = find_race(view, word[2], error)) < 0) ||
        (word[2] && word[3] && (type = find_type(view, named, word[3], error)) < 0))
        return FALSE;
    for (int race = 0; race < view->race_count; race++)
        if ((named == NO_RACE ? is_enemy(view, race) : race == named) &&
            !add_all_at(parser, &view->races[race], planet->number, type, error))
            return FALSE;

    gboolean at_owner = parser->camp == THEIRS && named == planet->owner && named != NO_RACE &&
                        named != view->reader;
    gboolean aims = parser->camp == THEIRS && parser->battle->target.kind == NO_TARGET &&
                    (at_owner || planet->owner == view->reader || is_enemy(view, planet->owner));

    /* A planet with no ships to guard it can still be bombed. A line that brings nothing new is
     * refused, which bounds the number of lines. */
    if (parser->battle->squads->len == before && !(aims && at_owner && type < 0))
        return refuse_nobody(view, named, type < 0 ? NULL : word[3], error);
    if (aims)
        parser->battle->target = target_of(view, planet, FALSE);
    else if (parser->camp == THEIRS && planet->owner != NO_RACE &&
             view->own->whole->peace[planet->owner])
        parser->battle->spared = planet;
    return TRUE;
}

/* ---- Ships that do not ---- */

/* As `builder` would build them now, or without one a new race. */
static gboolean add_new(Parser *parser, Squad squad, const KnownRace *builder, const char *race,
                        GError **error)
{
    for (Tech tech = 0; tech < TECHS; tech++)
        if (squad.type.part[tech] > 0)
            squad.tech[tech] =
                round2(builder ? builder->standing.tech[tech] : parser->rules->start_tech);
    return add(parser, squad, (Origin){race, NULL, 0}, error);
}

gboolean parse_known_type(Parser *parser, char *const *word, GError **error)
{
    const View *view = parser->view;
    int owner = view->reader;
    Squad squad = {0};

    if (!parse_ships(word[0], &squad.ships, error) ||
        (word[2] && (owner = find_race(view, word[1], error)) < 0))
        return FALSE;

    const KnownRace *race = &view->races[owner];
    int type = find_type(view, owner, word[2] ? word[2] : word[1], error);

    if (type < 0)
        return FALSE;
    squad.type = g_array_index(race->types, ShipType, type);
    return add_new(parser, squad, race, race->name, error);
}

gboolean parse_design(Parser *parser, char *const *word, GError **error)
{
    Squad squad = {0};
    double *part = squad.type.part;

    return parse_ships(word[0], &squad.ships, error) &&
           parse_number(word[1], &part[DRIVE], error) &&
           parse_whole(word[2], &squad.type.guns, error) &&
           parse_number(word[3], &part[WEAPONS], error) &&
           parse_number(word[4], &part[SHIELDS], error) &&
           parse_number(word[5], &part[CARGO], error) && type_check(&squad.type, error) &&
           add_new(parser, squad, parser->view ? parser->view->own : NULL, NULL, error);
}

/* ---- The planet ---- */

static gboolean aim(Parser *parser, Target target, GError **error)
{
    if (parser->battle->target.kind == STATED)
        return refuse(error, "a battle has only one planet");
    parser->battle->target = target;
    return target.population > 0 || refuse(error, "nobody lives there, so nobody bombs it");
}

gboolean parse_seen_planet(Parser *parser, char *const *word, GError **error)
{
    const SeenPlanet *planet = find_planet(parser->view, word[1], error);

    return planet && aim(parser, target_of(parser->view, planet, TRUE), error);
}

gboolean parse_invented_planet(Parser *parser, char *const *word, GError **error)
{
    Target target = {.kind = STATED, .bombers = parser->camp == OURS ? THEIRS : OURS};

    return parse_number(word[1], &target.population, error) &&
           parse_number(word[2], &target.industry, error) && aim(parser, target, error);
}
