/* A small position in which Alpha has something for every command to act on. */
#pragma once

#include "world.h"

/* Any number chooses among the team rules, the standard ones, and those with four house rules. */
Game *busy_world(gsize choice);
