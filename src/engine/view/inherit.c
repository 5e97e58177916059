/* What a game made from a view cannot hold, and its own views must still show. */
#include "survey.h"

static void inherit_standings(View *view, const View *before)
{
    FOR_EACH_IN (KnownTeam, team, view->teams)
        team->standing.population = team->standing.industry = team->standing.planets = 0;
    for (int i = 0; i < view->race_count; i++) {
        KnownRace *race = &view->races[i];

        if (race != view->own)
            race->standing = before->races[i].standing;
        if (race->team == NO_TEAM)
            continue;

        Standing *team = &g_array_index(view->teams, KnownTeam, race->team).standing;

        team->population += race->standing.population;
        team->industry += race->standing.industry;
        team->planets += race->standing.planets;
    }
}

void view_inherit(View *view, const View *before)
{
    inherit_standings(view, before);
    FOR_EACH_IN (SeenPlanet, planet, view->planets) {
        const SeenPlanet *known = view_planet(before, planet->number);

        if (planet->owner != view->reader) {
            planet->making = known->making;
            memcpy(planet->product, known->product, sizeof planet->product);
        }
    }
    view_inherit_flights(view, before);
}
