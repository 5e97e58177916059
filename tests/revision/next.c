/* Linked into the programs, this makes a server of the next revision of the rules. Under it, a turn
 * also leaves a ton of materials on every planet. tests/e2e/test_revisions.py upgrades to it. */
#include "galaxy/engine/turn.h"

void present_turn_run(Game *game, const TurnOptions *options) __asm__("__real_turn_run");
void next_turn_run(Game *game, const TurnOptions *options) __asm__("__wrap_turn_run");

Revision revision_latest(void)
{
    return REVISIONS_END;
}

void next_turn_run(Game *game, const TurnOptions *options)
{
    present_turn_run(game, options);
    if (game->revision >= REVISIONS_END)
        for (int number = 1; number <= game->planet_count; number++)
            game_planet(game, number)->stock[MAT] += 1;
}
