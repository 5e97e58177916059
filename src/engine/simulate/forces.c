/* The lines that bring ships or a planet into a battle. */
#include "scene.h"

#include <string.h>

static gboolean add(Scene *scene, Squad squad, Origin origin, GError **error)
{
    gint64 ships = squad.ships;

    if (scene->squads->len == SQUADS_MAX)
        return refuse(error, "a simulated battle may have %d groups", SQUADS_MAX);
    for (guint i = 0; i < scene->squads->len; i++) {
        if (origin.real && g_array_index(scene->origins, Origin, i).real == origin.real &&
            scene_squad(scene, i)->camp == scene->camp)
            return refuse(error, "an earlier line has put some of these ships on this side");
        ships += scene_squad(scene, i)->ships;
    }
    if (ships > SHIPS_MAX)
        return refuse(error, "a simulated battle may have %d ships", SHIPS_MAX);
    squad.camp = scene->camp;
    g_array_append_val(scene->squads, squad);
    g_array_append_val(scene->origins, origin);
    return TRUE;
}

/* ---- Ships that exist ---- */

static gboolean add_own(Scene *scene, const Group *group, gint64 ships, GError **error)
{
    const KnownRace *own = scene->view->own;
    Squad squad = {.type = *race_type(own->whole, group->type),
                   .ships = ships,
                   .load = group->load,
                   .rank = group->rank};

    memcpy(squad.tech, group->tech, sizeof squad.tech);
    return add(scene, squad, (Origin){own->name, group, group->number}, error);
}

static gboolean add_seen(Scene *scene, const KnownRace *race, const SeenGroup *group,
                         GError **error)
{
    Squad squad = {.type = g_array_index(race->types, ShipType, group->type),
                   .ships = group->ships,
                   .load = group->load,
                   .rank = group->rank};

    memcpy(squad.tech, group->tech, sizeof squad.tech);
    return add(scene, squad, (Origin){race->name, group, 0}, error);
}

gboolean scene_group(Scene *scene, char *const *word, GError **error)
{
    const Race *race = scene->view->own->whole;
    int number = race->groups->len ? race_group(race, race->groups->len - 1)->number : 0, ships = 0;

    if ((g_ascii_strcasecmp(word[1], "max") != 0 && !scene_whole(word[1], &number, error)) ||
        (word[2] && !scene_whole(word[2], &ships, error)))
        return FALSE;

    const Group *group = race_find_group(race, number);

    if (!group)
        return refuse(error, "you have no group %s", word[1]);
    return add_own(scene, group, ships ? MIN(ships, group->ships) : group->ships, error);
}

gboolean scene_fleet(Scene *scene, char *const *word, GError **error)
{
    const Race *race = scene->view->own->whole;
    int fleet = scene_find_name(race->fleets, word[1], "you have no fleet", error);

    for (guint i = 0; fleet >= 0 && i < race->groups->len; i++) {
        const Group *group = race_group(race, i);

        if (group->fleet == fleet && !add_own(scene, group, group->ships, error))
            return FALSE;
    }
    return fleet >= 0;
}

static int find_type(const View *view, int owner, const char *word, GError **error)
{
    const KnownRace *race = &view->races[owner];
    g_autofree char *lack = owner == view->reader
                                ? g_strdup("you have no ship type")
                                : g_strdup_printf("your report shows no type of %s", race->name);

    return scene_find_name(race->types, word, lack, error);
}

/* `type` is -1 for any. The reader knows which of its own ships would not fight there. */
static gboolean add_all_at(Scene *scene, const KnownRace *race, int planet, int type,
                           GError **error)
{
    for (guint i = 0; race->whole && i < race->whole->groups->len; i++) {
        const Group *group = race_group(race->whole, i);

        if (group->planet == planet && group->state == IN_ORBIT &&
            (type < 0 || group->type == type) && !add_own(scene, group, group->ships, error))
            return FALSE;
    }
    for (guint i = 0; i < race->groups->len; i++) {
        const SeenGroup *group = &g_array_index(race->groups, SeenGroup, i);

        if (group->planet == planet && (type < 0 || group->type == type) &&
            !add_seen(scene, race, group, error))
            return FALSE;
    }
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

gboolean scene_ships_at(Scene *scene, char *const *word, GError **error)
{
    const View *view = scene->view;
    const SeenPlanet *planet = scene_find_planet(view, word[1], error);
    guint before = scene->squads->len;
    int named = scene->camp == OURS ? view->reader : NO_RACE, type = -1;

    if (!planet || (word[2] && (named = scene_find_race(view, word[2], error)) < 0) ||
        (word[2] && word[3] && (type = find_type(view, named, word[3], error)) < 0))
        return FALSE;
    for (int race = 0; race < view->race_count; race++)
        if ((named == NO_RACE ? is_enemy(view, race) : race == named) &&
            !add_all_at(scene, &view->races[race], planet->number, type, error))
            return FALSE;
    if (scene->squads->len == before)
        return named != NO_RACE
                   ? refuse(error, "%s has no %s in orbit there", view->races[named].name,
                            type < 0 ? "ships" : word[3])
                   : refuse(error, "no race that you are at war with has ships there; to fight "
                                   "another, write its name after the planet");
    if (scene->camp == THEIRS && scene->target.kind == NO_TARGET &&
        (planet->owner == view->reader || is_enemy(view, planet->owner)))
        scene->target = target_of(view, planet, FALSE);
    return TRUE;
}

/* ---- Ships that do not ---- */

/* As `builder` would build them now, or without one a new race. */
static gboolean add_new(Scene *scene, Squad squad, const KnownRace *builder, const char *race,
                        GError **error)
{
    for (Tech tech = 0; tech < TECHS; tech++)
        if (squad.type.part[tech] > 0)
            squad.tech[tech] =
                round2(builder ? builder->standing.tech[tech] : scene->rules->start_tech);
    return add(scene, squad, (Origin){race, NULL, 0}, error);
}

gboolean scene_known_type(Scene *scene, char *const *word, GError **error)
{
    const View *view = scene->view;
    int owner = view->reader;
    Squad squad = {0};

    if (!scene_ships(word[0], &squad.ships, error) ||
        (word[2] && (owner = scene_find_race(view, word[1], error)) < 0))
        return FALSE;

    const KnownRace *race = &view->races[owner];
    int type = find_type(view, owner, word[2] ? word[2] : word[1], error);

    if (type < 0)
        return FALSE;
    squad.type = g_array_index(race->types, ShipType, type);
    return add_new(scene, squad, race, race->name, error);
}

gboolean scene_design(Scene *scene, char *const *word, GError **error)
{
    Squad squad = {0};
    double *part = squad.type.part;

    return scene_ships(word[0], &squad.ships, error) &&
           scene_number(word[1], &part[DRIVE], error) &&
           scene_whole(word[2], &squad.type.guns, error) &&
           scene_number(word[3], &part[WEAPONS], error) &&
           scene_number(word[4], &part[SHIELDS], error) &&
           scene_number(word[5], &part[CARGO], error) && type_check(&squad.type, error) &&
           add_new(scene, squad, scene->view ? scene->view->own : NULL, NULL, error);
}

/* ---- The planet ---- */

static gboolean aim(Scene *scene, Target target, GError **error)
{
    if (scene->target.kind == STATED)
        return refuse(error, "a battle has only one planet");
    scene->target = target;
    return target.population > 0 || refuse(error, "nobody lives there, so nobody bombs it");
}

gboolean scene_seen_planet(Scene *scene, char *const *word, GError **error)
{
    const SeenPlanet *planet = scene_find_planet(scene->view, word[1], error);

    return planet && aim(scene, target_of(scene->view, planet, TRUE), error);
}

gboolean scene_invented_planet(Scene *scene, char *const *word, GError **error)
{
    Target target = {.kind = STATED, .bombers = scene->camp == OURS ? THEIRS : OURS};

    return scene_number(word[1], &target.population, error) &&
           scene_number(word[2], &target.industry, error) && aim(scene, target, error);
}
