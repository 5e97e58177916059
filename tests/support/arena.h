/* Battles between ships of a given attack and defence. */
#pragma once

#include "galaxy/engine/battle.h"

/* Races at war with each other, and one empty planet. */
Game *arena_new(int races, int protocol_lines);

/* Adds a group at the planet. */
Group *arena_group(Game *game, int race, gint64 ships, int guns, double attack, double defence);

/* The attack that has this chance against a defence of 1. */
double arena_attack(double chance);
