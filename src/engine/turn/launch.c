/* Groups that were sent enter hyperspace, at a speed that no longer changes. */
#include "phases.h"

static void launch_race(const Rules *rules, Race *race)
{
    g_autofree double *fleet_speeds = race_fleet_speeds(rules, race);

    FOR_EACH_IN (Group, group, race->groups) {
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
    FOR_EACH_RACE (Race, race, game)
        launch_race(game->rules, race);
}
