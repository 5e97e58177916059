/* What is done with all of a game's house rules alike. */
#include "galaxy/engine/house.h"

#include "galaxy/base/language.h"

void house_copy(const Rules *rules, void *to[HOUSES], void *const from[HOUSES], int reader)
{
    FOR_EACH_HOUSE (house, rules, copy)
        to[house] = house_rules[house]->copy(from[house], reader);
}

void house_end(const Rules *rules, void *states[HOUSES])
{
    FOR_EACH_HOUSE (house, rules, end)
        house_rules[house]->end(g_steal_pointer(&states[house]));
}

void house_letters(const Rules *rules, char letters[HOUSES])
{
    FOR_EACH_HOUSE (house, rules, letter)
        *letters++ = house_rules[house]->letter;
    *letters = '\0';
}

/* A chapter has {key} for a key's value, and {key%} for a share as a percentage. */
static void fill_in(GString *chapter, const Rules *rules, const Setting *key)
{
    g_autofree char *plain = g_strdup_printf("{%s}", key->key);
    g_autofree char *share = g_strdup_printf("{%s%%}", key->key);

    if (key->type == SETTING_TEXT) {
        g_string_replace(chapter, plain, G_STRUCT_MEMBER(char *, rules, key->offset), 0);
    } else if (setting_is_number(key)) {
        g_autofree char *value = g_strdup_printf("%.10g", setting_number(key, rules));
        g_autofree char *percent = g_strdup_printf("%.4g%%", 100 * setting_number(key, rules));

        g_string_replace(chapter, plain, value, 0);
        g_string_replace(chapter, share, percent, 0);
    }
}

char *house_manual(const Rules *rules, const Language *language)
{
    GString *manual = g_string_new(NULL);

    FOR_EACH_HOUSE (house, rules, keys) {
        g_autofree char *path = g_strdup_printf("rules/house/%s.txt", house_rules[house]->name);
        g_autoptr(GString) chapter = g_string_new(language_text(language, path));

        for (const Setting *key = house_rules[house]->keys; key->section; key++)
            fill_in(chapter, rules, key);
        g_string_append_printf(manual, "\n\n%s", chapter->str);
    }
    return g_string_free(manual, FALSE);
}
