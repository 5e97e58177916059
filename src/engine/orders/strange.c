/* Why a line is no command. Its first letter may only look like one, or it may be prose in another
 * alphabet, in which such a letter is often a word. */
#include "lexer.h"
#include "order.h"

#include <string.h>

/* A word in another alphabet is taken for prose, unless it is a look-alike in capitals or with some
 * Latin letters. */
static gboolean could_be_argument(const char *word)
{
    g_autofree char *twin = latin_twin(word);

    if (!twin)
        return !latin_is_lacking(word);
    return !strpbrk(twin, G_CSET_a_2_z) || strpbrk(word, G_CSET_a_2_z G_CSET_A_2_Z);
}

/* The command's word that the first one looks like, if the line would then be a command. */
static char *command_resembled(char *const *word)
{
    g_autofree char *twin = latin_twin(word[0]);

    if (!twin)
        return NULL;
    g_autoptr(GString) line = g_string_new(twin);

    while (*++word) {
        g_autofree char *argument = latin_twin(*word);

        lex_add_word(line, argument ? argument : *word);
    }
    return order_is_plain_command(line->str) ? g_steal_pointer(&twin) : NULL;
}

static gboolean check_first_word(char *const *word, GError **error)
{
    g_autofree char *twin = command_resembled(word);

    if (g_utf8_strlen(word[0], -1) > 1)
        return !twin || latin_check_twin(word[0], (const char *const[]){twin, NULL}, error);
    if (twin)
        return refuse(error, "the letter %s is Cyrillic; type the Latin %c for the command that %p",
                      word[0], g_ascii_toupper(*twin), verb_does(*twin));
    return refuse(error,
                  "the letter %s is not Latin, as a command's must be; check the keyboard "
                  "layout",
                  word[0]);
}

gboolean refuse_strange_line(char *const *word, GError **error)
{
    if (latin_is_lacking(word[0]) && (!word[1] || could_be_argument(word[1])) &&
        !check_first_word(word, error))
        return FALSE;
    return latin_check_numero(word[0], error) &&
           refuse(error, "no command starts like this; commands start with a Latin letter, and a "
                         "comment with #");
}
