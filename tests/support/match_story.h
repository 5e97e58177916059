/* The diplomacy of a match, told as it goes. */
#pragma once

#include "galaxy/engine/bot.h"

typedef struct Story Story;

/* Of a game from its present position on. It borrows the game. */
Story *story_new(const Game *game);
void story_free(Story *story);

/* Adds a race's BotLetters. */
void story_add_letters(Story *story, int writer, const GArray *letters);

/* Adds the treaty events, stances, votes and deaths that it does not have yet. */
void story_catch_up(Story *story);

/* Adds the last turn's bombings, summed for each attacker and owner. */
void story_add_bombings(Story *story);

/* A line each, after its turn. A letter's or a treaty's text follows indented. */
const char *story_text(const Story *story);
