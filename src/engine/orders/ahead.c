/* An order that is tried before its turn. By then ships will have been built, moved and numbered
 * anew, and planets won and seen, so only some of today's failures are mistakes. A form's usage
 * tells what kind each of its words is, and so what can be checked without the position. */
#include "galaxy/base/text.h"
#include "order.h"

#include <string.h>

#define IS_ONE_OF(word, ...) g_strv_contains((const char *const[]){__VA_ARGS__, NULL}, word)

gboolean ahead_is_numbered(const Command *form, char *const *word)
{
    return g_str_has_prefix(form->usage + 1, " GROUP") && !word_is_max(word[1]) &&
           word_is_group(word[1]);
}

gboolean vet_planet(Order *order, const char *word, GError **error)
{
    Planet *planet;
    int number;
    gboolean is_name = !number_parse_whole(planet_numeral(word), &number) &&
                       !latin_is_lacking(word) && !latin_starts_with_numero(word);

    return is_name || read_planet(order, word, &planet, error);
}

static gboolean vet_group(Order *order, const char *word, GError **error)
{
    Group *group;
    int number;

    return word_is_max(word) || number_parse_whole(word, &number) ||
           read_group(order, word, 0, &group, error);
}

static gboolean vet_keyword(const char *choices, const char *word, GError **error)
{
    g_auto(GStrv) keywords = g_strsplit(choices, "|", -1);
    int place;

    return read_keyword(word, (const char *const *)keywords, -1, &place, error);
}

static gboolean vet_word(Order *order, const char *kind, const char *word, GError **error)
{
    double number;
    int whole;
    Name name;

    if (strchr(kind, '|'))
        return vet_keyword(kind, word, error);
    if (IS_ONE_OF(kind, "GROUP"))
        return vet_group(order, word, error);
    if (IS_ONE_OF(kind, "PLANET", "FROM", "TO"))
        return vet_planet(order, word, error);
    if (IS_ONE_OF(kind, "SHIPS"))
        return read_whole(order, word, &whole, error);
    if (IS_ONE_OF(kind, "AMOUNT", "LEVEL"))
        return word_is_max(word) || read_number(order, word, &number, error);
    if (IS_ONE_OF(kind, "RACE"))
        return read_living_race(order, word, &whole, error);
    if (IS_ONE_OF(kind, "TYPE"))
        return read_type(order, word, &whole, error);
    if (IS_ONE_OF(kind, "SCIENCE"))
        return read_science(order, word, &whole, error);
    if (g_str_has_prefix(kind, "FLEET") && latin_is_lacking(word))
        return read_fleet(order, word, &whole, error);
    return name_parse(word, g_str_has_prefix(kind, "FLEET") ? NAME_FLEET : NAME_PLANET, name,
                      error);
}

static gboolean vet_by_usage(Order *order, const Command *form, char *const *word, GError **error)
{
    g_autofree char *usage = g_strdelimit(g_strdup(form->usage), "[]", ' ');
    g_auto(GStrv) kinds = text_words(usage, NULL);

    for (int i = 1; kinds[i] && word[i]; i++)
        if (!vet_word(order, kinds[i], word[i], error))
            return FALSE;
    return TRUE;
}

gboolean ahead_may_pass(Order *order, const Command *form, char *const *word, GError **error)
{
    GError *lasting = NULL;

    if (form->timeless)
        return FALSE;
    if (form->vet ? form->vet(order, word, &lasting) : vet_by_usage(order, form, word, &lasting))
        return TRUE;
    g_clear_error(error);
    g_propagate_error(error, lasting);
    return FALSE;
}
