/* A race's groups and fleets: numbering, splitting and sweeping. */
#include "galaxy/engine/game.h"

#include <stdlib.h>

int race_add_type(Race *race, const ShipType *type)
{
    int index = race->types->len;
    ShipType added = *type;

    added.serial = index ? race_type(race, index - 1)->serial + 1 : 1;
    g_array_append_val(race->types, added);
    return index;
}

static int compare_number(const void *number, const void *group)
{
    return *(const int *)number - ((const Group *)group)->number;
}

Group *race_find_group(const Race *race, int number)
{
    if (number < 1 || race->groups->len == 0)
        return NULL;
    Group *group =
        bsearch(&number, race->groups->data, race->groups->len, sizeof(Group), compare_number);

    return group && group->ships > 0 ? group : NULL;
}

Group *race_add_group(Race *race, const Group *group)
{
    Group added = *group; /* `group` may lie in the array, which is about to move */

    added.number = ++race->last_group;
    g_array_append_val(race->groups, added);
    return race_group(race, race->groups->len - 1);
}

Group *race_build_group(Race *race, int type, gint64 ships, int planet)
{
    Group group = {.type = type, .ships = ships, .cargo = EMP, .fleet = NO_FLEET, .planet = planet};

    for (Tech block = 0; block < TECHS; block++)
        if (race_type(race, type)->part[block] > 0)
            group.tech[block] = round2(race->tech[block]);
    return race_add_group(race, &group);
}

Group *race_split_group(Race *race, Group *group, gint64 ships)
{
    if (ships >= group->ships)
        return group;
    group->ships -= ships;
    group = race_add_group(race, group);
    group->ships = ships;
    return group;
}

static void sweep_fleets(Race *race)
{
    g_autofree int *places = g_new0(int, race->fleets->len);
    guint kept = 0;

    FOR_EACH_IN (const Group, group, race->groups)
        if (group->fleet != NO_FLEET)
            places[group->fleet] = TRUE;
    for (guint fleet = 0; fleet < race->fleets->len; fleet++) {
        if (!places[fleet])
            continue;
        if (kept < fleet)
            name_copy(g_array_index(race->fleets, Name, kept),
                      g_array_index(race->fleets, Name, fleet));
        places[fleet] = kept++;
    }
    if (kept == race->fleets->len)
        return;
    g_array_set_size(race->fleets, kept);
    FOR_EACH_IN (Group, group, race->groups)
        if (group->fleet != NO_FLEET)
            group->fleet = places[group->fleet];
}

void race_sweep(Race *race)
{
    guint kept = 0;

    for (guint i = 0; i < race->groups->len; i++) {
        if (race_group(race, i)->ships == 0)
            continue;
        if (kept < i)
            *race_group(race, kept) = *race_group(race, i);
        kept++;
    }
    g_array_set_size(race->groups, kept);
    if (race->fleets->len)
        sweep_fleets(race);
}

double *race_fleet_speeds(const Rules *rules, const Race *race)
{
    double *speeds = g_new(double, race->fleets->len);

    for (guint fleet = 0; fleet < race->fleets->len; fleet++)
        speeds[fleet] = INFINITY;
    FOR_EACH_IN (const Group, group, race->groups)
        if (group->fleet != NO_FLEET && group->ships > 0)
            speeds[group->fleet] =
                fmin(speeds[group->fleet], group_speed(rules, race_type(race, group->type), group));
    return speeds;
}
