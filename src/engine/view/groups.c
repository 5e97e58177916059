/* Other races' groups at the planets in sight, and the ship types that they and battles reveal. */
#include "survey.h"

/* Copies only what watchers see, so that state, fleet, number and destination stay behind. */
static SeenGroup see_group(const Rules *rules, const ShipType *type, const Group *group)
{
    SeenGroup seen = {.type = group->type,
                      .ships = group->ships,
                      .cargo = group->cargo,
                      .load = group->load,
                      .planet = group_location(group),
                      .speed = group_speed(rules, type, group),
                      .mass = group_full_mass(type, group),
                      .rank = group->rank};

    memcpy(seen.tech, group->tech, sizeof seen.tech);
    return seen;
}

/* `marks` tells for each of the race's groups whether it is in sight. The types of the groups added
 * are still places in the race's own list. */
static void add_marked_groups(KnownRace *known, const Rules *rules, const Race *race,
                              const guint8 *marks)
{
    const guint8 *end = marks + race->groups->len;

    for (const guint8 *mark = marks; (mark = memchr(mark, TRUE, end - mark)); mark++) {
        const Group *group = race_group(race, mark - marks);
        SeenGroup seen = see_group(rules, race_type(race, group->type), group);

        g_array_append_val(known->groups, seen);
    }
    if (known->groups->len == 0)
        return;

    g_autofree guint8 *used = g_malloc0(race->types->len);

    FOR_EACH_IN (const SeenGroup, group, known->groups)
        used[group->type] = TRUE;
    for (guint i = 0; i < race->types->len; i++)
        if (used[i])
            g_array_append_vals(known->types, race_type(race, i), 1);
}

/* A name that has been given to a new design since the battle keeps the design that is in sight. */
static void add_battle_types(View *view, const Battle *battle)
{
    FOR_EACH_IN (const BattleGroup, group, battle->groups) {
        KnownRace *known = &view->races[group->race];

        if (!known->whole && name_find(known->types, group->type.name) < 0)
            g_array_append_val(known->types, group->type);
    }
}

static int compare_types(const void *a, const void *b)
{
    const ShipType *left = a, *right = b;

    return left->serial != right->serial ? left->serial - right->serial
                                         : strcmp(left->name, right->name);
}

/* Puts the types in order of creation, and points the groups at them. */
static void settle_types(KnownRace *known, const Race *race)
{
    g_autofree int *places = g_new0(int, race->types->len + 1); /* + 1, or 0 until looked up */

    g_array_sort(known->types, compare_types);
    FOR_EACH_IN (ShipType, type, known->types)
        type->serial = 0;
    FOR_EACH_IN (SeenGroup, group, known->groups) {
        if (!places[group->type])
            places[group->type] = name_find(known->types, race_type(race, group->type)->name) + 1;
        group->type = places[group->type] - 1;
    }
}

void view_add_groups(View *view, const Survey *survey)
{
    const Game *game = survey->game;
    const Buckets *present = &survey->groups_by_planet;
    g_autofree guint8 *marks = g_malloc0(survey->first_group[game->race_count] + 1);

    FOR_EACH_IN (const SeenPlanet, planet, view->planets)
        for (guint i = present->first[planet->number]; i < present->first[planet->number + 1]; i++)
            marks[present->items[i]] = TRUE;
    for (int race = 0; race < game->race_count; race++)
        if (!view->races[race].whole)
            add_marked_groups(&view->races[race], game->rules, &game->races[race],
                              marks + survey->first_group[race]);
    FOR_EACH_IN (const Battle, battle, game->battles)
        if (witnesses_include(battle->witnesses, view->reader))
            add_battle_types(view, battle);
    for (int race = 0; race < game->race_count; race++)
        if (!view->races[race].whole && view->races[race].types->len > 0)
            settle_types(&view->races[race], &game->races[race]);
}
