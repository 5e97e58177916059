/* Players who have found a cheap way to beat bots. Like a person, one gives ordinary commands from
 * its race's view, and calls a character in for the planets and ships that the trick leaves over.
 */
#pragma once

#include "galaxy/engine/bot.h"

typedef struct Trickster Trickster;

/* NULL if no trick has this name. docs/bots.md lists them. */
Trickster *trickster_new(const char *name);
void trickster_free(Trickster *trickster);

/* It marks in the view what it has ordered by hand. */
char *trickster_order(Trickster *trickster, View *view);

/* The builder, but for the weights in this text. */
Character *builder_but_for(const char *changes);
