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

static void add_groups_of(Scene *scene, int index, GArray *planets)
{
    const Race *race = &scene->game->races[index];
    g_autofree int *names = g_new0(int, race->types->len + 1);

    for (guint i = 0; i < race->types->len; i++)
        names[i] = find_name(scene, index, race_type(race, i));
    FOR_EACH_IN (const Group, group, race->groups) {
        guint planet = group_location(group);
        Presence presence = {index, names[group->type], race_type(race, group->type), group->tech,
                             group};

        if (planet == NO_PLANET || group->ships == 0)
            continue;
        g_array_append_val(scene->present, presence);
        g_array_append_val(planets, planet);
    }
}

static void add_battle(Scene *scene, const Battle *battle)
{
    const BattleGroup *groups = (const BattleGroup *)battle->groups->data;
    int races = scene->game->race_count;

    FOR_EACH_IN (const BattleGroup, group, battle->groups) {
        Presence presence = {group->race, find_name(scene, group->race, &group->type), &group->type,
                             group->tech, NULL};

        g_array_append_val(scene->present, presence);
    }
    FOR_EACH_IN (const Shot, shot, battle->shots) {
        int shooter = groups[shot->shooter].race, target = groups[shot->target].race;

        scene->clashed[shooter * races + target] = scene->clashed[target * races + shooter] = TRUE;
    }
}

Scene *scene_new(const Game *game)
{
    g_autoptr(GArray) planets = g_array_new(FALSE, FALSE, sizeof(guint));
    Scene *scene = g_new(Scene, 1);

    *scene = (Scene){.game = game,
                     .names = list_names(game),
                     .present = g_array_new(FALSE, FALSE, sizeof(Presence)),
                     .first_fought = g_new(guint, game->battles->len + 1),
                     .clashed = g_malloc0_n(game->race_count, game->race_count),
                     .sightings = g_new0(Sighting *, game->planet_count + 1)};
    for (int race = 0; race < game->race_count; race++)
        add_groups_of(scene, race, planets);
    scene->by_planet = buckets_sort((guint *)planets->data, planets->len, game->planet_count + 1);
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
    for (int planet = 1; planet <= scene->game->planet_count; planet++)
        g_clear_pointer(&scene->sightings[planet], sighting_unref);
    g_free(scene->sightings);
    g_free(scene->clashed);
    g_free(scene->first_fought);
    buckets_clear(&scene->by_planet);
    g_array_unref(scene->present);
    g_array_unref(scene->names);
    g_free(scene);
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

Sighting *scene_sighting(Scene *scene, int planet)
{
    if (scene->sightings[planet])
        return sighting_ref(scene->sightings[planet]);

    const Game *game = scene->game;
    const guint *first = &scene->by_planet.first[planet];
    Sighting *sighting = scene->sightings[planet] = sighting_new(game, planet);

    sighting->planet = see_planet(game, game_planet(game, planet));
    sighting->planet.making = (SeenProduct){0};
    sighting->planet_turn = sighting->ships_turn = game->turn;
    g_array_set_size(sighting->groups, first[1] - first[0]);
    for (guint i = 0; i < sighting->groups->len; i++)
        g_array_index(sighting->groups, RememberedGroup, i) =
            see_group(scene_presence(scene, scene->by_planet.items[first[0] + i]));
    return sighting_ref(sighting);
}
