/* The classic phases. phase.h gives their order, and turn.c their names. */
#pragma once

#include "galaxy/engine/battle.h"
#include "galaxy/engine/plan.h"

void phase_opening(Game *game);
void phase_leaving(Game *game);
void phase_launch(Game *game);
void phase_merge(Game *game);
void phase_battles_before_flight(Game *game);
void phase_route_loading(Game *game);
void phase_flight(Game *game);
void phase_battles_after_flight(Game *game);
void phase_bombing(Game *game);
void phase_shipbuilding(Game *game);
void phase_production(Game *game);
void phase_growth(Game *game);
void phase_route_unloading(Game *game);
void phase_settling(Game *game);
void phase_route_cancelling(Game *game);
void phase_voting(Game *game);
void phase_end_of_upgrades(Game *game);

/* treaties.c */
void treaties_close_turn(Game *game);

/* plans.c. `news` is as in TurnOptions. */
void plans_open_turn(Race *race);
void plans_note_building(Race *race, const Planet *planet, Group *built);
void plans_close_turn(Game *game, PlanNews *const *news);
