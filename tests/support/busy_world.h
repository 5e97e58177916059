/* A small position in which Alpha has something for every command to act on. */
#pragma once

#include "world.h"

Game *busy_world(gboolean teams);
