#include "scene.h"

#include <stdlib.h>

static RememberedType name_of(int race, const ShipType *type)
{
    return (RememberedType){.race = race, .type = *type};
}

/* A battle may have a type that has been renamed or deleted since. */
static GArray *list_names(const Game *game)
{
    GArray *names = g_array_new(FALSE, FALSE, sizeof(RememberedType));
    guint kept = 0;

    for (int race = 0; race < game->race_count; race++)
        FOR_EACH_IN (const ShipType, type, game->races[race].types)
            g_array_append_vals(names, (RememberedType[]){name_of(race, type)}, 1);
    FOR_EACH_IN (const Battle, battle, game->battles)
        FOR_EACH_IN (const BattleGroup, group, battle->groups)
            if (name_find(game->races[group->race].types, group->type.name) < 0)
                g_array_append_vals(names, (RememberedType[]){name_of(group->race, &group->type)},
                                    1);
    g_array_sort(names, remembered_type_compare);
    FOR_EACH_IN (const RememberedType, name, names)
        if (!kept || remembered_type_compare(name, &g_array_index(names, RememberedType, kept - 1)))
            g_array_index(names, RememberedType, kept++) = *name;
    return g_array_set_size(names, kept);
}

static int find_name(const Scene *scene, int race, const ShipType *type)
{
    const RememberedType key = name_of(race, type), *first = (RememberedType *)scene->names->data;
    const RememberedType *found =
        bsearch(&key, first, scene->names->len, sizeof key, remembered_type_compare);

    return (int)(found - first);
}

static Presence presence_of(int race, int name, const ShipType *type, const double tech[TECHS])
{
    Presence presence = {.race = race, .name = name, .type = type};

    memcpy(presence.tech, tech, sizeof presence.tech);
    return presence;
}

static int planet_of(const Group *group)
{
    return group->ships ? group_location(group) : NO_PLANET;
}

static guint *count_groups(const Game *game)
{
    guint *first = g_new0(guint, game->planet_count + 2);

    FOR_EACH_RACE (const Race, race, game)
        FOR_EACH_IN (const Group, group, race->groups)
            first[planet_of(group) + 1] += planet_of(group) != NO_PLANET;
    for (int planet = 1; planet <= game->planet_count; planet++)
        first[planet + 1] += first[planet];
    return first;
}

/* `next` has each planet's next free place. */
static void add_groups_of(Scene *scene, int index, guint *next)
{
    const Race *race = &scene->game->races[index];
    g_autofree int *names = g_new0(int, race->types->len + 1);

    for (guint i = 0; i < race->types->len; i++)
        names[i] = find_name(scene, index, race_type(race, i));
    FOR_EACH_IN (const Group, group, race->groups) {
        if (planet_of(group) == NO_PLANET)
            continue;

        Presence *presence = &g_array_index(scene->present, Presence, next[planet_of(group)]++);

        *presence =
            presence_of(index, names[group->type], race_type(race, group->type), group->tech);
        presence->group = group;
    }
}

static void add_battle(Scene *scene, const Battle *battle)
{
    const BattleGroup *groups = (const BattleGroup *)battle->groups->data;
    int races = scene->game->race_count;

    FOR_EACH_IN (const BattleGroup, group, battle->groups) {
        Presence presence = presence_of(group->race, find_name(scene, group->race, &group->type),
                                        &group->type, group->tech);

        g_array_append_val(scene->present, presence);
    }
    FOR_EACH_IN (const Shot, shot, battle->shots) {
        int shooter = groups[shot->shooter].race, target = groups[shot->target].race;

        scene->clashed[shooter * races + target] = scene->clashed[target * races + shooter] = TRUE;
    }
}

Scene *scene_new(const Game *game)
{
    guint *first_at = count_groups(game);
    g_autofree guint *next = g_memdup2(first_at, (game->planet_count + 1) * sizeof *next);
    Scene *scene = g_new(Scene, 1);

    *scene = (Scene){.game = game,
                     .names = list_names(game),
                     .present = g_array_new(FALSE, FALSE, sizeof(Presence)),
                     .first_at = first_at,
                     .first_fought = g_new(guint, game->battles->len + 1),
                     .clashed = g_malloc0_n(game->race_count, game->race_count),
                     .sightings = g_new0(Sighting *, game->planet_count + 1),
                     .told = g_new0(Sighting *, game->planet_count + 1),
                     .in_sight = g_new0(GArray *, game->race_count)};
    g_array_set_size(scene->present, first_at[game->planet_count + 1]);
    for (int race = 0; race < game->race_count; race++)
        add_groups_of(scene, race, next);
    scene->first_fought[0] = scene->present->len;
    for (guint i = 0; i < game->battles->len; i++) {
        add_battle(scene, &g_array_index(game->battles, Battle, i));
        scene->first_fought[i + 1] = scene->present->len;
    }
    FOR_EACH_IN (const Bombing, hit, game->bombings)
        scene->clashed[hit->owner * game->race_count + hit->attacker] = TRUE;
    return scene;
}

void scene_free(Scene *scene)
{
    for (int planet = 1; planet <= scene->game->planet_count; planet++) {
        g_clear_pointer(&scene->sightings[planet], sighting_unref);
        g_clear_pointer(&scene->told[planet], sighting_unref);
    }
    for (int race = 0; race < scene->game->race_count; race++)
        g_clear_pointer(&scene->in_sight[race], g_array_unref);
    g_free(scene->in_sight);
    g_free(scene->told);
    g_free(scene->sightings);
    g_free(scene->clashed);
    g_free(scene->first_fought);
    g_free(scene->first_at);
    g_array_unref(scene->present);
    g_array_unref(scene->names);
    g_free(scene);
}

const GArray *scene_planets_in_sight(Scene *scene, int race)
{
    if (scene->in_sight[race])
        return scene->in_sight[race];

    g_auto(Sight) sight = {.game = scene->game, .reader = race};
    GArray *planets = scene->in_sight[race] = g_array_new(FALSE, FALSE, sizeof(int));

    for (int planet = 1; planet <= scene->game->planet_count; planet++)
        if (sight_covers(&sight, planet))
            g_array_append_val(planets, planet);
    return planets;
}

/* Copies only what watchers see, as a view does. */
static RememberedGroup see_group(const Presence *presence)
{
    const Group *group = presence->group;
    RememberedGroup seen = {.race = presence->race,
                            .type = *presence->type,
                            .ships = group->ships,
                            .cargo = group->cargo,
                            .load = group->load,
                            .rank = group->rank};

    seen.type.serial = 0;
    memcpy(seen.tech, group->tech, sizeof seen.tech);
    return seen;
}

static Sighting *see_place(const Scene *scene, int planet)
{
    const Game *game = scene->game;
    const guint *first = &scene->first_at[planet];
    Sighting *sighting = sighting_new(game, planet);

    sighting->planet = see_planet(game, game_planet(game, planet));
    sighting->planet.making = (SeenProduct){0};
    sighting->planet_turn = sighting->ships_turn = game->turn;
    g_array_set_size(sighting->groups, first[1] - first[0]);
    for (guint i = 0; i < sighting->groups->len; i++)
        g_array_index(sighting->groups, RememberedGroup, i) =
            see_group(scene_presence(scene, first[0] + i));
    return sighting;
}

Sighting *scene_sighting(Scene *scene, int planet, int source)
{
    Sighting **seen = &scene->sightings[planet], **told = &scene->told[planet];

    if (!*seen)
        *seen = see_place(scene, planet);
    if (source == NO_RACE)
        return sighting_ref(*seen);
    if (*told && (*told)->planet_source != source)
        g_clear_pointer(told, sighting_unref);
    if (!*told)
        *told = sighting_told(*seen, source);
    return sighting_ref(*told);
}
