/* Votes, and leaving the game. */
#include "galaxy/engine/game.h"

void game_remove_race(Game *game, int race, GArray *notices)
{
    Race *removed = &game->races[race];

    removed->dead = TRUE;
    removed->last_group = 0;
    g_array_set_size(removed->groups, 0);
    g_array_set_size(removed->fleets, 0);
    g_array_set_size(removed->conferences, 0);
    g_array_set_size(removed->countermands, 0);
    for (int number = 1; number <= game->planet_count; number++) {
        Planet *planet = game_planet(game, number);

        if (planet->owner == race) {
            planet_wipe(planet);
            planet->stock[CAP] = 0;
        }
    }
    for (int voter = 0; voter < game->race_count; voter++)
        if (voter == race || game->races[voter].vote == race)
            game->races[voter].vote = voter;
    name_copy(notices_add(notices, NOTICE_DEPARTURE)->race, removed->name);
}

double *game_own_votes(const Game *game)
{
    double *votes = g_new0(double, game->race_count);

    for (int number = 1; number <= game->planet_count; number++) {
        const Planet *planet = game_planet(game, number);

        if (planet->owner != NO_RACE)
            votes[planet->owner] += planet->population;
    }
    for (int race = 0; race < game->race_count; race++)
        votes[race] = population_votes(game->rules, votes[race]);
    return votes;
}

void game_count_votes(Game *game)
{
    g_autofree double *votes = game_own_votes(game);

    for (int race = 0; race < game->race_count; race++)
        game->races[race].votes_received = 0;
    for (int race = 0; race < game->race_count; race++)
        game->races[game->races[race].vote].votes_received += votes[race];
}
