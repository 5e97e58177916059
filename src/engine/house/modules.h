/* The house rules' modules, and the parts of the server that they plug into. */
#pragma once

#include "../turn/phases.h"
#include "galaxy/base/error.h"
#include "galaxy/engine/house.h"
#include "galaxy/engine/view.h"

extern const HouseRule market_rule, upkeep_rule, veterans_rule, events_rule, paper_rule;
