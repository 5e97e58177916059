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

    return add(parser, squad, (Origin){own->name, group, group->number, NEVER, NULL}, error);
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

static gboolean is_named(const ShipType *type, const char *name)
{
    return !name || g_str_equal(type->name, name);
}

/* `type` is NULL for any. The reader knows which of its own ships would not fight there. */
static gboolean add_seen_at(Parser *parser, const KnownRace *race, int planet, const char *type,
                            GError **error)
{
    if (race->whole)
        FOR_EACH_IN (const Group, group, race->whole->groups)
            if (group->planet == planet && group->state == IN_ORBIT &&
                is_named(race_type(race->whole, group->type), type) &&
                !add_own(parser, group, group->ships, error))
                return FALSE;
    FOR_EACH_IN (const SeenGroup, group, race->groups)
        if (group->planet == planet &&
            is_named(&g_array_index(race->types, ShipType, group->type), type) &&
            !add(parser, squad_of_seen(race, group), (Origin){race->name, group, 0, NEVER, NULL},
                 error))
            return FALSE;
    return TRUE;
}

static gboolean add_all_at(Parser *parser, int race, const Spot *spot, const char *type,
                           GError **error)
{
    const View *view = parser->view;

    if (!spot->sighting)
        return add_seen_at(parser, &view->races[race], spot->number, type, error);
    FOR_EACH_RECALLED (group, view, spot->sighting)
        if (group->race == race && is_named(&group->type, type) &&
            !add(parser, squad_of_remembered(group),
                 (Origin){view->races[race].name, group, 0, spot->sighting->ships_turn,
                          view_source_name(view, spot->sighting->ships_source)},
                 error))
            return FALSE;
    return TRUE;
}

static gboolean is_enemy(const View *view, int race)
{
    return race != NO_RACE && race != view->reader && !view->own->whole->peace[race];
}

static Target target_of(const View *view, const Spot *spot, gboolean stated)
{
    const SeenPlanet *planet = spot->planet;

    return (Target){stated ? STATED : IMPLIED,
                    spot->owner == view->reader ? THEIRS : OURS,
                    planet,
                    planet->population,
                    planet->industry,
                    spot->sighting ? spot->sighting->planet_turn : NEVER,
                    spot->sighting ? view_source_name(view, spot->sighting->planet_source) : NULL};
}

static gboolean has_enemy_ships(const View *view, const Spot *spot)
{
    if (spot->sighting) {
        FOR_EACH_RECALLED (group, view, spot->sighting)
            if (is_enemy(view, group->race))
                return TRUE;
    }
    for (int race = 0; race < view->race_count; race++)
        FOR_EACH_IN (const SeenGroup, group, view->races[race].groups)
            if (group->planet == spot->number && is_enemy(view, race))
                return TRUE;
    return FALSE;
}

/* Whose ships are meant if the line names no race. NO_RACE is all enemies; where there are none, a
 * strike can only be meant for the planet's owner. */
static int race_meant(const Parser *parser, const Spot *spot)
{
    const View *view = parser->view;

    if (parser->camp == OURS)
        return view->reader;
    return spot->owner == view->reader || has_enemy_ships(view, spot) ? NO_RACE : spot->owner;
}

/* Refuses if the ships that are meant were seen there, and their race has left since. */
static gboolean check_not_departed(const View *view, const Spot *spot, int named,
                                   const ShipType *type, GError **error)
{
    if (!spot->sighting)
        return TRUE;
    FOR_EACH_IN (const RememberedGroup, group, spot->sighting->groups)
        if (view->races[group->race].dead && group->race != view->reader &&
            (named == NO_RACE || named == group->race) &&
            is_named(&group->type, type ? type->name : NULL))
            return refuse(error, "%s had ships there in turn %d, but has left the game",
                          view->races[group->race].name, spot->sighting->ships_turn);
    return TRUE;
}

static gboolean refuse_nobody(const View *view, const Spot *spot, int named, const char *type,
                              GError **error)
{
    if (spot->sighting && named != view->reader)
        return refuse(error,
                      "you do not see that planet, and no such ships were there in turn %d; Z K "
                      "lists those that you remember",
                      spot->sighting->ships_turn);
    if (named == NO_RACE)
        return refuse(error, "no race that you are at war with has ships there; to fight another, "
                             "write its name after the planet");
    return type ? refuse(error, "%s has no %s in orbit there", view->races[named].name, type)
                : refuse(error, "%s has no ships in orbit there", view->races[named].name);
}

gboolean parse_ships_at(Parser *parser, char *const *word, GError **error)
{
    const View *view = parser->view;
    const ShipType *type = NULL;
    Spot spot;

    if (!find_spot(view, word[1], &spot, error))
        return FALSE;

    guint before = parser->battle->squads->len;
    int named = race_meant(parser, &spot);

    if ((word[2] && (named = find_race(view, word[2], error)) < 0) ||
        (word[2] && word[3] && !(type = find_type(view, named, word[3], &(Origin){0}, error))))
        return FALSE;
    for (int race = 0; race < view->race_count; race++)
        if ((named == NO_RACE ? is_enemy(view, race) : race == named) &&
            !add_all_at(parser, race, &spot, type ? type->name : NULL, error))
            return FALSE;

    gboolean at_owner =
        parser->camp == THEIRS && named == spot.owner && named != NO_RACE && named != view->reader;
    gboolean aims = parser->camp == THEIRS && parser->battle->target.kind == NO_TARGET &&
                    (at_owner || spot.owner == view->reader || is_enemy(view, spot.owner));

    /* A planet with no ships to guard it can still be bombed. A line that brings nothing new is
     * refused, which bounds the number of lines. */
    if (parser->battle->squads->len == before && !(aims && at_owner && !type))
        return check_not_departed(view, &spot, named, type, error) &&
               refuse_nobody(view, &spot, named, type ? word[3] : NULL, error);
    if (aims)
        parser->battle->target = target_of(view, &spot, FALSE);
    else if (parser->camp == THEIRS && spot.owner != NO_RACE && view->own->whole->peace[spot.owner])
        parser->battle->spared = spot.planet;
    return TRUE;
}

/* ---- Ships that do not ---- */

/* As `builder` would build them now, or without one a new race. */
static gboolean add_new(Parser *parser, Squad squad, const KnownRace *builder, Origin origin,
                        GError **error)
{
    for (Tech tech = 0; tech < TECHS; tech++)
        if (squad.type.part[tech] > 0)
            squad.tech[tech] =
                round2(builder ? builder->standing.tech[tech] : parser->rules->start_tech);
    return add(parser, squad, origin, error);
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
    Origin origin = {.race = race->name};
    const ShipType *type = find_type(view, owner, word[2] ? word[2] : word[1], &origin, error);

    if (!type)
        return FALSE;
    squad.type = *type;
    return add_new(parser, squad, race, origin, error);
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
           add_new(parser, squad, parser->view ? parser->view->own : NULL, (Origin){.turn = NEVER},
                   error);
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
    Spot spot;

    if (!find_spot(parser->view, word[1], &spot, error))
        return FALSE;
    if (spot.sighting && spot.owner == NO_RACE)
        return refuse(error, "you do not see that planet, and know of nobody who lives there; "
                             "write \"planet POPULATION INDUSTRY\"");
    return aim(parser, target_of(parser->view, &spot, TRUE), error);
}

gboolean parse_invented_planet(Parser *parser, char *const *word, GError **error)
{
    Target target = {
        .kind = STATED, .bombers = parser->camp == OURS ? THEIRS : OURS, .turn = NEVER};

    return parse_number(word[1], &target.population, error) &&
           parse_number(word[2], &target.industry, error) && aim(parser, target, error);
}
