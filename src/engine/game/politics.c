/* Votes, and leaving the game. */
#include "galaxy/engine/treaty.h"

void game_remove_race(Game *game, int race, GArray *notices)
{
    Race *removed = &game->races[race];

    removed->dead = TRUE;
    removed->last_group = 0;
    g_array_set_size(removed->groups, 0);
    g_array_set_size(removed->fleets, 0);
    g_array_set_size(removed->gifts, 0);
    g_ptr_array_set_size(removed->plans, 0);
    g_array_set_size(removed->conferences, 0);
    g_array_set_size(removed->countermands, 0);
    FOR_EACH_PLANET (Planet, planet, game)
        if (planet->owner == race) {
            planet_wipe(planet);
            planet->stock[CAP] = 0;
        }
    for (int voter = 0; voter < game->race_count; voter++)
        if (voter == race || game->races[voter].vote == race)
            game->races[voter].vote = voter;
    treaties_lose_race(game, race);
    name_copy(notices_add(notices, NOTICE_DEPARTURE)->race, removed->name);
}

double *game_own_votes(const Game *game)
{
    double *votes = g_new0(double, game->race_count);

    FOR_EACH_PLANET (const Planet, planet, game)
        if (planet->owner != NO_RACE)
            votes[planet->owner] += planet->population;
    for (int race = 0; race < game->race_count; race++)
        votes[race] = population_votes(game->rules, votes[race]);
    return votes;
}

void game_count_votes(Game *game)
{
    g_autofree double *votes = game_own_votes(game);

    FOR_EACH_RACE (Race, race, game)
        race->votes_received = 0;
    for (int race = 0; race < game->race_count; race++)
        game->races[game->races[race].vote].votes_received += votes[race];
}
