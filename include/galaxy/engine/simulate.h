/* The answer to a battle that a player describes, in the lines that rules/manual.txt explains. */
#pragma once

#include "galaxy/engine/view.h"

/* The default for the work of one description, in the steps of combat_fight. */
enum { SIMULATION_STEPS = 5000000 };

/* The odds, the survivors and the bombing. `view` is a race's; with NULL, only invented
 * ships can be named. A mistake is an EX_DATAERR that quotes its line. */
Message *simulate(Rules *rules, const View *view, const char *text, gint64 steps, GError **error);
