/* Talking to a bot, which plays Alpha. Only its political commands are carried out. */
#pragma once

#include "galaxy/engine/treaty.h"
#include "ordering.h"
#include "turns.h"

enum { DELTA = 3 };

/* A temper that proposes nothing, and picks no fight. */
#define QUIET "term = 0\ncaution = 1000\n"

#define RING "PEACE\nVOTE EACH OTHER"

/* Turn 50, with four races of 1000 people at planets 1 to 4. Each has ten cruisers at home, and
 * Alpha has a drone at every planet. All are at peace. */
Game *parley_new(const char *rules);

void set_people(Game *game, int race, double people);

/* No command of this order fails. */
void says(Game *game, int race, const char *order);

/* Returns Alpha's copy. */
const Treaty *proposes(Game *game, int race, const char *to, const char *text);

/* One of Alpha's with another race, in force from now on. */
const Treaty *signed_with(Game *game, int race, const char *text);

/* The race does this to its latest treaty. */
void does(Game *game, int race, const char *verb);

/* Runs turns in which nothing grows or falls silent. */
void pass_turns(Game *game, int turns);

/* Has a character play: a built-in one, or the builder with this [temper]. */
void bot_plays(Game *game, const char *character);

/* Of its last order; "" if there was none. They are never freed. */
const char *letter_to(int race);
const char *bot_commands(void);

#define assert_has(text, part)                                                                     \
    do {                                                                                           \
        if (!strstr(text, part))                                                                   \
            g_assert_cmpstr(text, ==, part);                                                       \
    } while (0)
#define assert_lacks(text, part) g_assert_cmpstr(strstr(text, part), ==, NULL)
