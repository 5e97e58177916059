/* Silence is counted, and races that are silent for too long or have nothing left are removed. */
#include "phases.h"

void phase_leaving(Game *game)
{
    g_autofree gboolean *has_planet = g_new0(gboolean, game->race_count);

    FOR_EACH_PLANET (Planet, planet, game)
        if (planet->owner != NO_RACE)
            has_planet[planet->owner] = TRUE;

    for (int index = 0; index < game->race_count; index++) {
        Race *race = &game->races[index];

        if (race->dead)
            continue;
        /* The game master can take a Q back, by an edit of the silence. */
        if (race->silence < game->rules->silence_limit - TURNS_TO_QUIT)
            race->leaving = FALSE;
        race->silence++;
        if (race->silence >= game->rules->silence_limit ||
            (!has_planet[index] && race->groups->len == 0))
            game_remove_race(game, index, game->notices);
    }
}
