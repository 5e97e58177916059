/* The rule of sight. A race sees in detail its own planets and those at which it has a group, and
 * all that is so seen by the team mates who are at peace with it. The game master sees everything.
 */
#pragma once

#include "galaxy/engine/game.h"

struct Orbit;

/* Whether `reader` sees all that `race` sees: its planets in detail, and its radar. */
static inline gboolean sight_is_shared(const Game *game, int race, int reader)
{
    const Race *giver = &game->races[race];

    return reader == race || reader == GAME_MASTER ||
           (giver->team != NO_TEAM && giver->team == game->races[reader].team &&
            giver->peace[reader]);
}

/* What one reader sees, for asking about many planets. Begin with its game and reader. It needs
 * the groups of those whose sight the reader shares. */
typedef struct {
    const Game *game;
    int reader;
    int *watchers; /* groups, for each planet's number; NULL until needed */
} Sight;

gboolean sight_covers(Sight *sight, int planet);

/* Keeps it up to date: -1 before a race's group changes or goes, +1 after one has changed or come.
 */
void sight_count(Sight *sight, int race, const Group *group, int change);

/* It may be used again, and then counts the groups afresh. */
void sight_clear(Sight *sight);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Sight, sight_clear)

/* For a single question. */
gboolean sight_of_planet(const Game *game, int reader, int planet);

/* The planet that a reader's word stands for, or NO_PLANET. */
int sight_find_planet(const Game *game, int reader, const char *word);

/* A hypercast is heard by the planet's owner and by those who have a group there, but not by their
 * team mates. It needs the race's groups. */
gboolean hypercast_reaches(const Game *game, int race, int planet);

/* Appends, in ascending order, the living races that see a planet with this orbit. */
void witnesses_add(GArray *witnesses, const Game *game, int planet, struct Orbit orbit);

/* Whether the reader may read of what these races saw. */
gboolean witnesses_include(const GArray *witnesses, int reader);
