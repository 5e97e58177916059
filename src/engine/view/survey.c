/* What is worked out once for all the views of a game. */
#include "survey.h"

Buckets buckets_sort(const guint *keys, guint count, guint bucket_count)
{
    Buckets buckets = {g_new0(guint, bucket_count + 1), g_new(guint, count)};

    for (guint i = 0; i < count; i++)
        buckets.first[keys[i]]++;
    for (guint bucket = 1; bucket <= bucket_count; bucket++)
        buckets.first[bucket] += buckets.first[bucket - 1];
    for (guint i = count; i-- > 0;)
        buckets.items[--buckets.first[keys[i]]] = i;
    return buckets;
}

void buckets_clear(Buckets *buckets)
{
    g_free(buckets->first);
    g_free(buckets->items);
}

int silence_warned_of(const Game *game, const Race *race, gboolean to_itself)
{
    const Rules *rules = game->rules;
    int threshold = to_itself ? rules->silence_warning : rules->silence_public;

    return game->ended || race->dead || race->silence < threshold ? 0 : race->silence;
}

static void survey_races(Survey *survey)
{
    const Game *game = survey->game;

    survey->races = g_new0(KnownRace, game->race_count);
    for (int i = 0; i < game->race_count; i++) {
        const Race *race = &game->races[i];
        KnownRace *known = &survey->races[i];

        name_copy(known->name, race->name);
        known->team = race->team;
        known->dead = race->dead;
        known->winner = race->winner;
        known->silence = silence_warned_of(game, race, FALSE);
        known->leaving = known->silence && race->leaving;
        memcpy(known->standing.tech, race->tech, sizeof race->tech);
        known->standing.votes = race->votes_received;
    }
}

static void survey_planets(Survey *survey)
{
    const Game *game = survey->game;
    g_autofree guint *owners = g_new0(guint, game->planet_count);

    survey->positions = g_new(Point, game->planet_count);
    for (int i = 0; i < game->planet_count; i++) {
        const Planet *planet = game_planet(game, i + 1);

        survey->positions[i] = (Point){planet->x, planet->y};
        owners[i] = planet->owner + 1;
        if (planet->owner != NO_RACE) {
            Standing *standing = &survey->races[planet->owner].standing;

            standing->population += planet->population;
            standing->industry += planet->industry;
            standing->planets++;
        }
    }
    survey->planets_by_owner = buckets_sort(owners, game->planet_count, game->race_count + 1);
}

static void survey_teams(Survey *survey)
{
    const Game *game = survey->game;

    survey->teams = g_array_new(FALSE, TRUE, sizeof(KnownTeam));
    g_array_set_size(survey->teams, game->teams->len);
    for (guint i = 0; i < game->teams->len; i++)
        name_copy(g_array_index(survey->teams, KnownTeam, i).name,
                  g_array_index(game->teams, Name, i));
    FOR_EACH_OF (const KnownRace, race, survey->races, game->race_count) {
        if (race->team == NO_TEAM)
            continue;

        KnownTeam *team = &g_array_index(survey->teams, KnownTeam, race->team);

        /* A dead member's levels may have been left behind. */
        for (Tech tech = 0; tech < TECHS; tech++)
            team->standing.tech[tech] = MAX(team->standing.tech[tech], race->standing.tech[tech]);
        team->races += !race->dead;
        team->standing.population += race->standing.population;
        team->standing.industry += race->standing.industry;
        team->standing.planets += race->standing.planets;
        team->standing.votes += race->standing.votes;
    }
}

static void survey_groups(Survey *survey)
{
    const Game *game = survey->game;
    guint *first = survey->first_group = g_new0(guint, game->race_count + 1);

    for (int race = 0; race < game->race_count; race++)
        first[race + 1] = first[race] + game->races[race].groups->len;

    g_autofree guint *places = g_new0(guint, first[game->race_count] + 1);
    guint *place = places;

    FOR_EACH_RACE (const Race, race, game)
        FOR_EACH_IN (const Group, group, race->groups)
            *place++ = group->ships ? group_location(group) : NO_PLANET;
    survey->groups_by_planet =
        buckets_sort(places, first[game->race_count], game->planet_count + 1);
}

static void survey_battles(Survey *survey)
{
    survey->battles = g_array_new(FALSE, FALSE, sizeof(SeenBattle));
    FOR_EACH_IN (const Battle, battle, survey->game->battles) {
        SeenBattle seen = {.planet = battle->planet,
                           .groups = g_array_copy(battle->groups),
                           .shots = battle->shots,
                           .cut = battle->cut,
                           .broken_off = battle->broken_off};

        name_copy(seen.planet_name, battle->planet_name);
        /* A serial would tell how many types its race has designed. */
        FOR_EACH_IN (BattleGroup, group, seen.groups)
            group->type.serial = 0;
        g_array_append_val(survey->battles, seen);
    }
}

Survey *survey_new(const Game *game)
{
    Survey *survey = g_new0(Survey, 1);

    survey->game = game;
    survey_races(survey);
    survey_planets(survey);
    survey_teams(survey);
    survey_groups(survey);
    survey_battles(survey);
    survey->radar = radar_new(game);
    return survey;
}

void survey_free(Survey *survey)
{
    if (!survey)
        return;
    FOR_EACH_IN (const SeenBattle, battle, survey->battles)
        g_array_unref(battle->groups);
    g_array_unref(survey->battles);
    radar_free(survey->radar);
    buckets_clear(&survey->groups_by_planet);
    g_free(survey->first_group);
    buckets_clear(&survey->planets_by_owner);
    g_free(survey->positions);
    g_array_unref(survey->teams);
    g_free(survey->races);
    g_free(survey);
}
