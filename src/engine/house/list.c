/* The one place where the rest of the engine meets the house rules. */
#include "galaxy/engine/house.h"

#define ROW(house, name, Constants) [house] = &name##_rule,

const HouseRule *const house_rules[HOUSES] = {HOUSE_RULES(ROW)};
