/* The one way in which an order is cut into commands, and a command into words. */
#pragma once

#include <glib.h>

#define FINISH_LINE "#finish"
#define UNFINISH_LINE "#unfinish"
#define PLAN_SIGN '@'

/* Whether a line, without the space around it, is more than a comment or a drawn rule. */
gboolean lex_is_command(const char *line);

/* Copies the next command of a text, without the space around it, and moves on. FALSE at the end.
 */
gboolean lex_command(const char **text, GString *line);

/* A command's words, of which there is at least one; NULL if text_words refuses it. PLAN_SIGN and a
 * house rule's sign are words by themselves, also in "$5" and "=Beta". */
GStrv lex_words(const char *line, GError **error);

/* Adds one of those words to a line, so that it is read as the same word. */
void lex_add_word(GString *line, const char *word);
