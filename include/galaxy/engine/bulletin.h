/* What every race of a game reads in its report: the only road from a game to the newspaper. */
#pragma once

#include "galaxy/engine/view.h"

typedef struct {
    Name name;
    int team;
    gboolean dead, winner;
    int silence; /* 0 unless every race is warned of it */
    Standing standing;
} PublicRace;

/* Its numbers are rounded as reports show them, so that no comparison tells more than they do. */
typedef struct {
    Name name; /* of the game */
    Rules *rules;
    int turn;
    gboolean ended;
    int planet_count;
    double votes; /* in all */
    int race_count, living_races;
    PublicRace *races;
    GArray *teams; /* KnownTeam */
} Bulletin;

/* Of a whole game. It is common knowledge only if the game stands as its last reports showed it. */
Bulletin *bulletin_new(const Game *game);
void bulletin_free(Bulletin *bulletin);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Bulletin, bulletin_free)
