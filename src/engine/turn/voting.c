/* Votes are counted, and the game may end. */
#include "phases.h"

static double team_votes(const Game *game, const double *own, int race)
{
    double votes = 0;

    for (int mate = 0; mate < game->race_count; mate++)
        if (game->races[mate].team == game->races[race].team)
            votes += own[mate];
    return votes;
}

/* 0 unless the race's vote comes back to it through others. */
static double alliance_votes(const Game *game, const double *own, int race)
{
    double votes = 0;
    int member = race;

    for (int members = 1; members <= game->race_count; members++) {
        votes += own[member];
        member = game->races[member].vote;
        if (member == race)
            return members > 1 ? votes : 0;
    }
    return 0;
}

static double received_votes(const Game *game, const double *own G_GNUC_UNUSED, int race)
{
    return game->races[race].votes_received;
}

/* Makes a winner of each living race that has enough votes by this way of counting. */
static gboolean elect(Game *game, double (*count)(const Game *, const double *own, int race))
{
    g_autofree double *own = game_own_votes(game);
    gboolean elected = FALSE;
    double total = 0;

    for (int race = 0; race < game->race_count; race++)
        total += own[race];
    for (int race = 0; race < game->race_count; race++) {
        double votes = game->races[race].dead ? 0 : count(game, own, race);

        if (votes > 0 && at_most(votes_to_win(game->rules, total), votes))
            game->races[race].winner = elected = TRUE;
    }
    return elected;
}

static gboolean anyone_wins(Game *game)
{
    if (game->rules->teams)
        return elect(game, team_votes);
    return (game->rules->alliances && elect(game, alliance_votes)) || elect(game, received_votes);
}

static gboolean anyone_lives(const Game *game)
{
    FOR_EACH_RACE (const Race, race, game)
        if (!race->dead)
            return TRUE;
    return FALSE;
}

void phase_voting(Game *game)
{
    game_count_votes(game);
    if (anyone_wins(game) || !anyone_lives(game))
        game->ended = TRUE;
}
