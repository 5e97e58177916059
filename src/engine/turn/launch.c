/* Groups that were sent enter hyperspace, at a speed that no longer changes. */
#include "phases.h"

static void launch_race(const Rules *rules, Race *race)
{
    g_autofree double *fleet_speeds = race_fleet_speeds(rules, race);

    for (guint i = 0; i < race->groups->len; i++) {
        Group *group = race_group(race, i);

        if (group->state != LAUNCHED && group->state != TRANSFER_STATUS)
            continue;
        group->speed = group->fleet == NO_FLEET
                           ? group_speed(rules, race_type(race, group->type), group)
                           : fleet_speeds[group->fleet];
        group->state = IN_SPACE;
    }
}

void phase_launch(Game *game)
{
    for (int race = 0; race < game->race_count; race++)
        launch_race(game->rules, &game->races[race]);
}
