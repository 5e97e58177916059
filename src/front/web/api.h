/* What a program or the viewer asks of a seat: the same handlers for every way of signing in. */
#pragma once

#include "route.h"

/* Where the visit's seat stands now: game, race, phase, turn, position, deadline and so on. */
json_t *api_state(Visit *visit);

/* The same without `treaties`, and without loading anything, for whoever has the seat's
 * situation_word. */
json_t *api_state_at(Visit *visit, const char *situation);

Handler api_get_state, api_get_report;
Handler api_order, api_check, api_finish, api_unfinish, api_simulate;
Handler api_get_treaties, api_propose, api_treat;

enum {
    API_READS = SPEAKS_JSON | COSTLY,
    API_ORDERS = SPEAKS_JSON | WRITES | RUNS_ONCE,
};

/* The rows of all those, below a path. */
// clang-format off
#define API_ROUTES(base, audience) \
    {"GET", base "/state", audience, SPEAKS_JSON, api_get_state}, \
    {"GET", base "/report", audience, API_READS, api_get_report}, \
    {"POST", base "/order", audience, API_ORDERS, api_order}, \
    {"POST", base "/check", audience, API_READS, api_check}, \
    {"POST", base "/simulate", audience, API_READS, api_simulate}, \
    {"POST", base "/finish", audience, API_ORDERS, api_finish}, \
    {"POST", base "/unfinish", audience, API_ORDERS, api_unfinish}
// clang-format on
