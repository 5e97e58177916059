/* The columns of the Galaxy TIMES, made from bulletins alone. Each printer appends whole lines. */
#pragma once

#include "galaxy/engine/bulletin.h"

/* What one issue has to tell of one game. */
typedef struct {
    const Bulletin *then; /* where the last issue left it, or its first position */
    const Bulletin *now;
    gboolean first; /* no issue has told of it yet */
} Period;

/* ---- Chronicles, told by the switches of rules/times/chronicle.ini ---- */

typedef struct Chronicler Chronicler;

/* For one issue. It avoids `last_phrases`: what chronicler_phrases gave for the issue before. */
Chronicler *chronicler_new(int issue, const char *last_phrases);
void chronicler_free(Chronicler *chronicler);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Chronicler, chronicler_free)

/* Prints a headline and a paragraph, and returns the headline; NULL if there is nothing to tell.
 * Its chance comes from the game's name and the issue's number, never from the seed. */
char *chronicler_tell(Chronicler *chronicler, const Period *period, GString *out);

/* The phrases used so far, a line each: "GAME TOPIC PHRASE". */
const char *chronicler_phrases(const Chronicler *chronicler);

/* ---- Tables and sentences ---- */

/* The teams, and the leading races by population, with how they have moved. */
void times_standings(const Period *period, GString *out);

/* "Alpha", "Alpha and Beta" or "team Red (Alpha and Beta)"; NULL if nobody has won. */
char *times_winners(const Bulletin *bulletin);

/* "one race", "three races" or "1,200 races". */
char *times_count(gint64 count, const char *thing);

/* ---- The page ---- */

enum { PAGE_WIDTH = 72 };

void page_masthead(int issue, const char *date, GString *out);
void page_heading(const char *title, GString *out);

/* Folds each line of any UTF-8 text to the page, and ends with an empty line. */
void page_paragraph(GString *out, const char *format, ...) G_GNUC_PRINTF(2, 3);
