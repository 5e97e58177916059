/* Computer races: a view in, order text out. A bot keeps nothing but its race's memory, and never
 * draws on the game's seed, so the same view always gives the same order. */
#pragma once

#include "galaxy/engine/view.h"

/* The weights of a bot's choices. docs/bots.md explains the text. */
typedef struct Character Character;

/* Anything unknown or missing is an EX_CONFIG error that names `origin` and the place. */
Character *character_parse(const char *text, const char *origin, GError **error);

/* One of those in rules/bots/, perhaps at a level from rules/levels/: "raider" or "raider:easy".
 * Any other name is an EX_DATAERR error that lists them. */
Character *character_builtin(const char *name, GError **error);

/* The names of the characters, as a vector for the caller to free. */
GStrv character_names(void);

/* The level in such a name, or NULL; and a new name that has this level instead. */
const char *character_level(const char *name);
char *character_at_level(const char *name, const char *level);

void character_free(Character *character);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Character, character_free)

/* What a bot has to say to another race, beside its commands. */
typedef struct {
    int reader;
    Message *text; /* whole sentences. It names no treaty by number: the reader's differs */
} BotLetter;

/* An array of BotLetters that owns their texts. */
GArray *bot_letters_new(void);

/* This turn's commands for the living race whose view it is, one a line. Its letters, at most one
 * for each reader, are added to `letters` unless that is NULL. */
char *bot_order(const View *view, const Character *character, GArray *letters);

/* The same for a player who is away. It changes no stance, vote or route, deletes no design and
 * never gives up. What the player or another standing order has charge of, it leaves alone. */
char *bot_caretaker(const View *view, const Character *character);

/* Only for the ships of the race's @ SETTLE and @ SCOUT, and with the help of its memory. */
char *bot_chores(const View *view);
