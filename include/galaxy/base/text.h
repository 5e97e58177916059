/* Text as people type and save it. */
#pragma once

#include <glib.h>

/* What stands in the place of a password wherever text is echoed, logged or kept. */
#define BLANK "********"

/* A UTF-8 file of at most `limit` bytes, without its byte order mark. The caller frees it. */
char *text_read_file(const char *path, gsize limit, GError **error);

enum { TEXT_WORDS_MAX = 10000 };

/* The words of a line, as a NULL-terminated vector. Double quotes group words and are dropped.
 * An unclosed quote is an error, and so are too many words. */
GStrv text_words(const char *line, GError **error);

/* The place of `word` in a NULL-terminated list, ignoring case; -1 if it is not there. */
int text_keyword(const char *word, const char *const *keywords);

/* The word's place among the first `count` keywords, or among all if `count` is -1. Any other
 * word is refused with the choices. */
gboolean read_keyword(const char *word, const char *const *keywords, int count, int *place,
                      GError **error);

/* The entry of a NULL-terminated list that `word` is most likely a slip for, or NULL. */
const char *text_nearest(const char *word, const char *const *choices);

/* Replaces every occurrence of `secret`, in any case, with BLANK. */
void text_blank(GString *text, const char *secret);

/* A copy with BLANK for each word that has an @ inside it. The punctuation around that stays. */
char *text_without_addresses(const char *text);

/* A copy fit for one line of a log, a header or a message: valid UTF-8, control characters as
 * spaces, and cut to `characters` with "..." added. */
char *text_one_line(const char *text, int characters);
