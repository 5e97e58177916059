/* What the parts of the events share. */
#pragma once

#include "galaxy/engine/events.h"
#include "galaxy/engine/house.h"

extern const HousePhase events_phases[];

/* Reads the events that the rule set lists into its deck. */
gboolean deck_prepare(Rules *rules, GError **error);
void deck_clear(Rules *rules);
