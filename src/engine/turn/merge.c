/* Like groups join, and all are renumbered. */
#include "phases.h"

void phase_merge(Game *game)
{
    FOR_EACH_RACE (Race, race, game)
        race_merge(race);
}
