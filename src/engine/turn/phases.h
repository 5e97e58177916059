/* The phases of a turn. turn.c lists them in order. */
#pragma once

#include "galaxy/engine/battle.h"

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

/* In src/engine/house. */
void phase_market(Game *game);
void phase_finance(Game *game);
void phase_delivery(Game *game);
void phase_upkeep(Game *game);
void phase_desertion(Game *game);
void phase_promotions(Game *game);
void phase_forgetting_events(Game *game);
void phase_events(Game *game);

/* Appends, in ascending order, the living races that see what happens at a planet now. */
void orbit_witnesses(const Game *game, Orbit orbit, int planet, GArray *witnesses);

/* The place after the last group of the race whose group is at `place`. */
int orbit_next_race(Orbit orbit, int place);
