/* The answer to a battle that a player describes. */
#pragma once

#include "galaxy/engine/simulate.h"

/* The odds, the survivors and the bombing; or NULL, with the error of simulation_run. */
Message *report_odds(Rules *rules, const View *view, const char *text, gint64 steps,
                     GError **error);
