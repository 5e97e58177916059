/* Commands, keywords and names are typed in Latin letters. These explain a word that has others,
 * which a player may not be able to see. No such word is ever read as the one that it resembles. */
#pragma once

#include <glib.h>

/* Whether the word has a letter of another alphabet. */
gboolean latin_is_lacking(const char *word);

/* The Latin word that it looks like; NULL unless it has such letters, and all are look-alikes. */
char *latin_twin(const char *word);

/* Refuses a look-alike of one of the `choices`, which may be NULL, and tells what to type. Any
 * other is refused only if it mixes the alphabets, since a real word may be all look-alikes. */
gboolean latin_check_twin(const char *word, const char *const *choices, GError **error);

/* The same, and refuses every other word that lacks Latin letters too. */
gboolean latin_check(const char *word, const char *const *choices, GError **error);

/* Some keyboards have the numero sign on the key of #. */
gboolean latin_starts_with_numero(const char *word);
gboolean latin_check_numero(const char *word, GError **error);
