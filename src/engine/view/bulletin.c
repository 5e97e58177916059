#include "galaxy/engine/bulletin.h"

#include "survey.h"

static Standing as_printed(Standing standing)
{
    for (Tech tech = 0; tech < TECHS; tech++)
        standing.tech[tech] = round2(standing.tech[tech]);
    standing.population = round2(standing.population);
    standing.industry = round2(standing.industry);
    standing.votes = round2(standing.votes);
    return standing;
}

static PublicRace public_race(const KnownRace *race)
{
    PublicRace known = {.team = race->team,
                        .dead = race->dead,
                        .winner = race->winner,
                        .silence = race->silence,
                        .standing = as_printed(race->standing)};

    name_copy(known.name, race->name);
    return known;
}

Bulletin *bulletin_new(const Game *game)
{
    g_autoptr(Survey) survey = survey_new(game);
    Bulletin *bulletin = g_new(Bulletin, 1);

    *bulletin = (Bulletin){.rules = rules_ref(game->rules),
                           .turn = game->turn,
                           .ended = game->ended,
                           .planet_count = game->planet_count,
                           .race_count = game->race_count,
                           .races = g_new(PublicRace, game->race_count),
                           .teams = g_array_copy(survey->teams)};
    name_copy(bulletin->name, game->name);
    for (int i = 0; i < game->race_count; i++) {
        bulletin->races[i] = public_race(&survey->races[i]);
        bulletin->living_races += !game->races[i].dead;
        bulletin->votes += game->races[i].votes_received;
    }
    bulletin->votes = round2(bulletin->votes);
    FOR_EACH_IN (KnownTeam, team, bulletin->teams)
        team->standing = as_printed(team->standing);
    return bulletin;
}

void bulletin_free(Bulletin *bulletin)
{
    rules_unref(bulletin->rules);
    g_free(bulletin->races);
    g_array_unref(bulletin->teams);
    g_free(bulletin);
}
