/* What a race's armed ships are likely to do in the next turn, if the ships that it sees stay where
 * they are and no others come. A planet out of sight is taken to be as it is remembered. */
#pragma once

#include "galaxy/engine/forecast.h"
#include "galaxy/engine/odds.h"

enum { STRIKES_TOLD = 10, BLIND_STRIKES_TOLD = 5, STRIKE_RUNS = 1000 };

/* A planet where the reader has armed ships in the next turn, and an enemy or no sight. */
typedef struct {
    int planet;
    const SeenPlanet *seen; /* as it is or was; NULL if that is not known */
    Recollection recalled;  /* all 0 unless it is remembered and out of sight */
    GArray *squads;         /* Squad */
    gint64 ships[CAMPS];
    double mass, power; /* of the reader's ships there; the power is for bombing */
    int enemy, enemies; /* the last race with ships on the other side, and how many have */
    gboolean unasked;   /* the reader is at peace with one of them, which has just attacked it */
    Camp bombers;       /* whose survivors bomb the planet; CAMPS if nobody's */
    Odds *odds;         /* NULL if no enemy is known there, or the work did not last for a run */
    double harm[CAMPS]; /* to each side, to rank the strikes by */
} Strike;

typedef struct {
    GArray *told; /* Strike */
    int left_out;
} StrikeList;

/* It borrows the view. */
typedef struct {
    StrikeList seen;  /* the worst for the reader first */
    StrikeList blind; /* out of sight and with no enemy remembered, the heaviest first */
} Strikes;

/* `next` is the forecast that was made from `now`. All the battles together get a part of `steps`,
 * the work that one simulation may take. */
Strikes *strikes_foresee(const View *now, const Trial *next, gint64 steps);
void strikes_free(Strikes *strikes);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Strikes, strikes_free)

static inline gboolean strike_has_enemy(const Strike *strike)
{
    return strike->enemies > 0 || strike->bombers == OURS;
}

/* The ships that a side loses on average. The strike has odds. */
double strike_losses(const Strike *strike, Camp camp);
