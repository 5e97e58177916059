#include "galaxy/engine/sight.h"

#include "galaxy/engine/names.h"
#include "galaxy/engine/orbit.h"

/* ---- What a reader sees ---- */

void sight_count(Sight *sight, int race, const Group *group, int change)
{
    if (sight->watchers && group_watches(group) &&
        sight_is_shared(sight->game, race, sight->reader))
        sight->watchers[group->planet] += change;
}

static void count_watchers(Sight *sight)
{
    const Game *game = sight->game;

    sight->watchers = g_new0(int, game->planet_count + 1);
    for (int index = 0; index < game->race_count; index++) {
        const Race *race = &game->races[index];

        if (!sight_is_shared(game, index, sight->reader))
            continue;
        FOR_EACH_IN (const Group, group, race->groups)
            sight->watchers[group->planet] += group->ships > 0 && group_watches(group);
    }
}

gboolean sight_covers(Sight *sight, int planet)
{
    int owner = game_planet(sight->game, planet)->owner;

    if (sight->reader == GAME_MASTER ||
        (owner != NO_RACE && sight_is_shared(sight->game, owner, sight->reader)))
        return TRUE;
    if (!sight->watchers)
        count_watchers(sight);
    return sight->watchers[planet] > 0;
}

void sight_clear(Sight *sight)
{
    g_clear_pointer(&sight->watchers, g_free);
}

gboolean sight_of_planet(const Game *game, int reader, int planet)
{
    g_auto(Sight) sight = {.game = game, .reader = reader};

    return sight_covers(&sight, planet);
}

int sight_find_planet(const Game *game, int reader, const char *word)
{
    Names names = names_of_block(game->planets, game->planet_count, sizeof(Planet));
    int place = names_find(&names, word), number;

    if (place != NO_PLACE && sight_of_planet(game, reader, place + 1))
        return place + 1;
    return number_parse_digits(planet_numeral(word), &number) && number <= game->planet_count
               ? number
               : NO_PLANET;
}

/* ---- Who sees a planet, and who hears there ---- */

gboolean hypercast_reaches(const Game *game, int race, int planet)
{
    FOR_EACH_IN (const Group, group, game->races[race].groups)
        if (group->planet == planet && group_watches(group))
            return TRUE;
    return game_planet(game, planet)->owner == race;
}

static void share_sight(const Game *game, int race, gboolean *sees)
{
    for (int reader = 0; reader < game->race_count; reader++)
        sees[reader] |= sight_is_shared(game, race, reader);
}

void witnesses_add(GArray *witnesses, const Game *game, int planet, Orbit orbit)
{
    g_autofree gboolean *sees = g_new0(gboolean, game->race_count);
    int owner = game_planet(game, planet)->owner;

    if (owner != NO_RACE)
        share_sight(game, owner, sees);
    for (int place = 0; place < orbit.count; place = orbit_next_race(orbit, place))
        share_sight(game, orbit.at[place].race, sees);
    for (int race = 0; race < game->race_count; race++)
        if (sees[race] && !game->races[race].dead)
            g_array_append_val(witnesses, race);
}

gboolean witnesses_include(const GArray *witnesses, int reader)
{
    FOR_EACH_IN (const int, race, witnesses)
        if (*race == reader)
            return TRUE;
    return reader == GAME_MASTER;
}
