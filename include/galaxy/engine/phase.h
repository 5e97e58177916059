/* A turn is a row of phases. */
#pragma once

#include "galaxy/engine/game.h"

/* Those of every game, in the order in which they run. */
typedef enum {
    PHASE_OPENING,
    PHASE_LEAVING,
    PHASE_LAUNCH,
    PHASE_MERGE_BEFORE_FLIGHT,
    PHASE_BATTLES_BEFORE_FLIGHT,
    PHASE_ROUTE_LOADING,
    PHASE_FLIGHT,
    PHASE_MERGE_AFTER_FLIGHT,
    PHASE_BATTLES_AFTER_FLIGHT,
    PHASE_BOMBING,
    PHASE_SHIP_BUILDING,
    PHASE_MERGE_AFTER_BUILDING,
    PHASE_PRODUCTION,
    PHASE_GROWTH,
    PHASE_ROUTE_UNLOADING,
    PHASE_SETTLING,
    PHASE_ROUTE_CANCELLING,
    PHASE_VOTING,
    PHASE_END_OF_UPGRADES,
    CLASSIC_PHASES,
} ClassicPhase;

typedef struct {
    const char *name;
    void (*run)(Game *game);
    gboolean destructive; /* left out of a peaceful turn */
} Phase;
