/* Something to be told, as a value: a sentence and its arguments, not yet put into words. Whoever
 * knows the reader words it, so one message can reach readers of several languages.
 *
 * A sentence is a whole one, and a literal printf format, which `make messages` extracts. In it, %p
 * stands for another Message, or NULL for nothing. A function that is given a Message which is not
 * const takes it over, and so does %p. */
#pragma once

#include "galaxy/base/each.h"

typedef struct Message Message;

Message *message_of(const char *sentence, ...) G_GNUC_PRINTF(1, 2);
Message *message_of_va(const char *sentence, va_list arguments) G_GNUC_PRINTF(1, 0);

/* The form that fits `count`, which is not itself an argument. Both take the same arguments. */
Message *message_plural(const char *one, const char *many, gint64 count, ...) G_GNUC_PRINTF(2, 4);

/* For a sentence that has one form in English, but may have more for `count` in other languages. */
#define message_counted(sentence, count, ...) message_plural(sentence, sentence, count, __VA_ARGS__)

/* In place of a sentence whose words have another translation elsewhere; and a plural of that kind.
 */
#define MEANING_END "\004"
#define MEANING(meaning, sentence) meaning MEANING_END sentence
#define message_plural_as(meaning, one, many, ...)                                                 \
    message_plural(MEANING(meaning, one), many, __VA_ARGS__)

/* For a sentence with no arguments that stands in a table, marked there for extraction. */
#define SENTENCE(sentence) (sentence)
Message *message_marked(const char *sentence);

/* The same in every language: layout, names, people's own words and what programs read. */
Message *message_plain(const char *format, ...) G_GNUC_PRINTF(1, 2);

/* An empty one, to add to. */
Message *message_new(void);

/* Adds `more`, which may be NULL, at the end. Returns `message`. */
Message *message_add(Message *message, Message *more);

#define say(message, ...) message_add(message, message_of(__VA_ARGS__))
#define say_plural(message, ...) message_add(message, message_plural(__VA_ARGS__))
#define say_counted(message, ...) message_add(message, message_counted(__VA_ARGS__))
#define say_plain(message, ...) message_add(message, message_plain(__VA_ARGS__))

/* "A, B and C", "A, B or C", "A, or B, or C" or "A, B, C", of the parts added to `items`. */
typedef enum { LIST_AND, LIST_OR, LIST_EACH_OR, LIST_COMMAS } ListKind;
Message *message_list(Message *items, ListKind kind);

gboolean message_is_empty(const Message *message);

/* These two take NULL too. */
Message *message_copy(const Message *message);
void message_free(Message *message);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Message, message_free)

/* ---- At the edge ---- */

typedef struct Language Language;

/* The others are in language.h. These two functions take NULL for it too. */
extern const Language language_english;
#define ENGLISH (&language_english)

void message_append(const Message *message, const Language *language, GString *out);
char *message_text(const Message *message, const Language *language);
