/* The new turn's number, and an end to what belonged to the last one. */
#include "phases.h"

static void drop_countermands(Race *race, int turn)
{
    while (race->countermands->len > 0 && g_array_index(race->countermands, int, 0) <= turn)
        g_array_remove_index(race->countermands, 0);
}

static void drop_old_gifts(Race *race, int turn)
{
    for (guint i = race->gifts->len; i-- > 0;)
        if (g_array_index(race->gifts, Gift, i).turn < turn - 1)
            g_array_remove_index(race->gifts, i);
}

void phase_opening(Game *game)
{
    GArray *old_notices = game->notices;

    game->turn++;
    g_array_set_size(game->battles, 0);
    g_array_set_size(game->bombings, 0);
    g_array_set_size(old_notices, 0);
    game->notices = game->announcements;
    game->announcements = old_notices;
    game_clear_marks(game);
    FOR_EACH_RACE (Race, race, game) {
        drop_countermands(race, game->turn);
        drop_old_gifts(race, game->turn);
        plans_open_turn(race);
        race->types_received = MIN(race->types_received, (int)race->types->len);
        race->groups_given = 0;
        race->groups_received = MIN(race->groups_received, (int)race->groups->len);
    }
}
