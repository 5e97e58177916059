/* Veterans. A group holds its own rank and experience. */
#pragma once

#include "galaxy/engine/game.h"

/* Raises the group to the rank that its experience has earned. */
void group_promote(const Rules *rules, Group *group);
