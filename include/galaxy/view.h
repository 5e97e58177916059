/* What one race may know: the only road from the game to a player. */
#pragma once

#include "galaxy/game.h"

/* The reader who sees everything. */
enum { GAME_MASTER = NO_RACE };

/* The letters by which Z asks for the sections of a report, and what it gives without any. */
#define SECTION_LETTERS "CcvsStbBmiharwpPFGgu"
#define SECTIONS_DEFAULT "avSstmihrwPpGgFu"

/* Whether the reader sees a planet in detail. Needs the groups of those whose sight it shares. */
gboolean sight_of_planet(const Game *game, int reader, int planet);

/* Indexes of a whole game that all its views share. It borrows the game, which needs every race's
 * groups and must not change meanwhile. Any number of threads may use one survey. */
typedef struct Survey Survey;

Survey *survey_new(const Game *game);
void survey_free(Survey *survey);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Survey, survey_free)

/* Nothing that the reader may not know can be reached from a view. It borrows the survey. */
typedef struct View View;

View *view_new(const Survey *survey, int reader);
void view_free(View *view);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(View, view_free)
