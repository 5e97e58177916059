/* The votes are counted by the turn's own code, in a game where each race has one planet that holds
 * all its people. */
#include "ballot.h"

#include "galaxy/engine/turn.h"

/* The people who live where the forecast could not follow them. */
static double people_unseen(const KnownRace *race)
{
    double people = race->standing.population;

    FOR_EACH (const SeenPlanet, planet, race->planets)
        people -= planet->population;
    return (int)race->planets->len < race->standing.planets ? MAX(people, 0) : 0;
}

static double people_foreseen(const View *now, const Game *next, int race)
{
    double people = people_unseen(&now->races[race]);

    if (race == now->reader)
        FOR_EACH_PLANET (const Planet, planet, next)
            people += planet->owner == race ? planet->population : 0;
    else
        FOR_EACH (const SeenPlanet, planet, now->races[race].planets)
            people += game_planet(next, planet->number)->population;
    return people;
}

/* The same number for all races whose votes may count together. */
static int side_of(const Game *game, int race)
{
    if (game->rules->teams)
        return MAX(game->races[race].team, 0);
    for (int step = 0; step < game->race_count; step++)
        race = game->races[race].vote;

    int lowest = race;

    for (int member = game->races[race].vote; member != race; member = game->races[member].vote)
        lowest = MIN(lowest, member);
    return lowest;
}

/* Its unseen planets all grow, and the silent races of other sides leave when they are due to. */
static void favour_strongest_side(Game *game, const View *view)
{
    double people[RACES_MAX] = {0};
    int strongest = 0;

    for (int race = 0; race < game->race_count; race++) {
        int side = side_of(game, race);

        people[side] += game_planet(game, race + 1)->population;
        if (people[side] > people[strongest])
            strongest = side;
    }
    for (int race = 0; race < game->race_count; race++) {
        const KnownRace *known = &view->races[race];
        Planet *planet = game_planet(game, race + 1);

        if (side_of(game, race) == strongest)
            planet->population += people_unseen(known) * game->rules->growth;
        else if (race != view->reader && known->silence > 0 &&
                 view_removal_turn(view, known) == view->turn + 1)
            planet->population = 0;
    }
}

int ballot_winners(const View *now, const Game *next, Ballot ballot, gboolean winners[RACES_MAX])
{
    g_autoptr(Game) game =
        game_new(now->name, now->rules, PUBLIC_SEED, now->size, now->race_count, now->race_count);
    int votes[RACES_MAX], count = 0;

    ballot_guess(now, ballot.wary, votes);
    votes[now->reader] = ballot.vote;
    FOR_EACH_IN (const KnownTeam, team, now->teams)
        g_array_append_vals(game->teams, team->name, 1);
    for (int race = 0; race < now->race_count; race++) {
        game->races[race].team = now->races[race].team;
        game->races[race].dead = now->races[race].dead;
        game->races[race].vote = votes[race];
        game_planet(game, race + 1)->owner = race;
        game_planet(game, race + 1)->population = people_foreseen(now, next, race);
    }
    if (ballot.wary)
        favour_strongest_side(game, now);
    FOR_EACH_PLANET (Planet, planet, game)
        planet->size = planet->population;
    turn_run(game, &(TurnOptions){.peaceful = TRUE});
    for (int race = 0; race < now->race_count; race++)
        count += winners[race] = game->races[race].winner;
    return count;
}
