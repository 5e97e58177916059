/* Like groups join, and all are renumbered. */
#include "phases.h"

void phase_merge(Game *game)
{
    for (int race = 0; race < game->race_count; race++)
        race_merge(&game->races[race]);
}
