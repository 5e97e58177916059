/* The house rules' modules, and the parts of the server that they plug into. */
#pragma once

#include "../gamefile/read.h"
#include "../report/section.h"
#include "../store/piece.h"
#include "../store/piece_coder.h"
#include "../turn/phases.h"
#include "galaxy/error.h"
#include "galaxy/house.h"

extern const HouseRule market_rule, upkeep_rule, veterans_rule, events_rule, paper_rule;

/* A race's object in a game file that is being written. */
static inline json_t *race_object(json_t *top, int race)
{
    return json_array_get(json_object_get(top, "races"), race);
}

/* The place of the race whose section is being made. */
static inline int race_place(const View *view, const KnownRace *race)
{
    return (int)(race - view->races);
}
