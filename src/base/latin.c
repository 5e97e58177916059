#include "galaxy/base/latin.h"

#include "galaxy/base/error.h"
#include "galaxy/base/text.h"

#include <string.h>

#define NUMERO "№"

enum { QUOTED_LENGTH = 40 };

/* Cyrillic letters, each above its twin. Some small ones look only like the twin's capital. */
static const gunichar look_alikes[] = U"АВЕКМНОРСТУХЅІЈавекмнорстухѕіј";
static const char twins[] = /*     */ "ABEKMHOPCTYXSIJabekmhopctyxsij";

G_STATIC_ASSERT(G_N_ELEMENTS(look_alikes) == sizeof twins);

static gboolean is_foreign(gunichar character)
{
    return g_unichar_isalpha(character) &&
           g_unichar_get_script(character) != G_UNICODE_SCRIPT_LATIN;
}

/* 0 if it has none. */
static char twin_of(gunichar letter)
{
    int place = 0;

    while (look_alikes[place] && look_alikes[place] != letter)
        place++;
    return twins[place];
}

gboolean latin_is_lacking(const char *word)
{
    if (g_str_is_ascii(word) || !g_utf8_validate(word, -1, NULL))
        return FALSE;
    while (*word && !is_foreign(g_utf8_get_char(word)))
        word = g_utf8_next_char(word);
    return *word != '\0';
}

char *latin_twin(const char *word)
{
    if (!latin_is_lacking(word))
        return NULL;
    g_autoptr(GString) twin = g_string_new(NULL);

    for (; *word; word = g_utf8_next_char(word)) {
        gunichar character = g_utf8_get_char(word);

        if (is_foreign(character) && !twin_of(character))
            return NULL;
        g_string_append_unichar(twin,
                                is_foreign(character) ? (gunichar)twin_of(character) : character);
    }
    return g_string_free(g_steal_pointer(&twin), FALSE);
}

static gboolean refuse_twin(const char *word, const char *twin, GError **error)
{
    g_autofree char *shown = text_one_line(word, QUOTED_LENGTH);
    g_autofree char *meant = text_one_line(twin, QUOTED_LENGTH);
    g_autoptr(GString) letters = g_string_new(NULL);

    for (; *word; word = g_utf8_next_char(word)) {
        gunichar character = g_utf8_get_char(word);

        if (is_foreign(character) && !g_utf8_strchr(letters->str, -1, character))
            g_string_append_unichar(g_string_append(letters, letters->len ? ", " : ""), character);
    }
    if (strchr(letters->str, ','))
        return refuse(error, "in \"%s\", the letters %s are Cyrillic; type %s in Latin letters",
                      shown, letters->str, meant);
    return refuse(error, "in \"%s\", the letter %s is Cyrillic; type %s in Latin letters", shown,
                  letters->str, meant);
}

gboolean latin_check_twin(const char *word, const char *const *choices, GError **error)
{
    g_autofree char *twin = latin_twin(word);
    int choice = twin && choices ? text_keyword(twin, choices) : -1;

    if (choice >= 0)
        return refuse_twin(word, choices[choice], error);
    return !twin || !strpbrk(word, G_CSET_a_2_z G_CSET_A_2_Z) || refuse_twin(word, twin, error);
}

gboolean latin_check(const char *word, const char *const *choices, GError **error)
{
    return latin_check_twin(word, choices, error) &&
           (!latin_is_lacking(word) ||
            refuse(error, "\"%s\" is not in Latin letters, as keywords and names must be", word));
}

gboolean latin_starts_with_numero(const char *word)
{
    return g_str_has_prefix(word, NUMERO);
}

gboolean latin_check_numero(const char *word, GError **error)
{
    return !latin_starts_with_numero(word) ||
           refuse(error, "%s is not the sign #; type #%s in the Latin keyboard layout", NUMERO,
                  word + strlen(NUMERO));
}
