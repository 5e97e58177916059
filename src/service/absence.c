#include "absence.h"

#include "galaxy/engine/plan.h"

int absence_turns_left(const Race *race)
{
    const Plan *away = race_plan(race, PLAN_AWAY, NO_PLANET);

    return away ? plan_step(away, 0)->left : 0;
}

int absence_last_turn(const Game *game, int race)
{
    int left = absence_turns_left(&game->races[race]);

    return left ? game->turn + left : 0;
}

Message *absence_describe(const Game *game, int race)
{
    int left = absence_turns_left(&game->races[race]);

    if (!left)
        return NULL;
    return message_plural("The computer plays the race under @ AWAY for %d more turn, until the\n"
                          "report of turn %d. Any order ends that.\n",
                          "The computer plays the race under @ AWAY for %d more turns, until the\n"
                          "report of turn %d. Any order ends that.\n",
                          left, left, game->turn + left);
}
