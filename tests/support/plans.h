/* Standing orders in tests. The strings are never freed. */
#pragma once

#include "galaxy/engine/standing.h"
#include "ordering.h"

#include <string.h>

/* The standard world, in which Alpha has the types Hauler (holds 1.05, and flies 18 when empty and
 * 16.29 when full), Drone, Fighter and Space_Gun, and ten Haulers at planet 1 as the fleet Ferry.
 */
Game *ferry_world(void);

/* The same without the ships. */
Game *shipless_world(void);

/* A race's plans as Z @ lists them. */
const char *plans_text(const Game *game, int race);

/* Each race's plans are listed in short lines, which give the same plans again. */
void assert_plans_read_back(const Game *game);

/* Runs the standing orders. What they wrote must replay to the same position. */
PlanRun *run_plans(Game *game);

/* What a race's plans wrote in a run. */
const char *plans_written(const PlanRun *run, int race);

/* Of Alpha's plans in one turn. */
typedef struct {
    const char *commands; /* without the @ lines */
    const char *news;
} Played;

/* The standing orders, the turn and the taking in of its reports, as a host does them. The plans
 * must then outlast being listed, stored and exported. */
Played play_turn(Game *game);

#define assert_plans(game, expected) g_assert_cmpstr(plans_text(game, ALPHA), ==, expected)
#define assert_turn_writes(game, expected) g_assert_cmpstr(play_turn(game).commands, ==, expected)

#define assert_has(text, part) assert_has_at(G_STRLOC, text, part, TRUE)
#define assert_lacks(text, part) assert_has_at(G_STRLOC, text, part, FALSE)
void assert_has_at(const char *place, const char *text, const char *part, gboolean expected);

/* The protocol of an order of Alpha's. */
const char *protocol_of_order(Game *game, const char *text);
