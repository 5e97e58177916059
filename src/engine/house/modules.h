/* The house rules' modules, and the parts of the server that they plug into. */
#pragma once

#include "../../format/gamefile/read.h"
#include "../../format/pieces/piece_coder.h"
#include "../../format/report/section.h"
#include "../turn/phases.h"
#include "galaxy/base/error.h"
#include "galaxy/engine/house.h"
#include "galaxy/format/piece.h"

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
