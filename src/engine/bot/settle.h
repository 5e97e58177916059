/* What the steps that carry colonists and capital share. */
#pragma once

#include "steps.h"

/* ---- destinations.c ---- */

gboolean is_safe(const Site *site);
gboolean is_unclaimed(const Site *site);

/* In colonists; 0 or less if it wants none. */
double room_at(const Bot *bot, const Site *site);

/* NULL if there is no room. */
Site *best_destination(const Bot *bot, const Site *from, double speed, gboolean own_only);

/* ---- freight.c ---- */

/* The capital that a planet could use, and that nothing is bringing. */
double capital_lacking(const Bot *bot, const Site *colony);

/* Sends spare capital off in a group's empty ships. */
void freight_capital(Bot *bot, Site *colony, Group *group);
