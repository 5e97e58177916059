/* Letting a bot play in a position made for the purpose. */
#pragma once

#include "galaxy/engine/bot.h"
#include "world.h"

char *order_of_bot(const Game *game, int race, const char *name);

/* Runs its order, in which no command may fail. */
void obey_bot(Game *game, int race, const char *character);

/* As Alpha, with a memory. The other races do nothing, but stay in the game. */
void let_bot_play(Game *game, const char *character, int turns);

/* Alpha's ships of a type that are at a planet or on their way to it. */
gint64 bound_for(const Game *game, const char *type, int planet);

/* Adds a test for each of these names, which must outlast it. */
void add_for_each_character(GStrv characters, const char *name, GTestDataFunc test);
