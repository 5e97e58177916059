#include "lexer.h"

#include "galaxy/base/text.h"
#include "order.h"

#include <string.h>

/* Not so in an empty line, or in a rule that a player has drawn. */
static gboolean has_letter_or_digit(const char *line)
{
    for (const char *at = line; *at; at = g_utf8_next_char(at)) {
        gunichar c = g_utf8_get_char_validated(at, -1);

        if (!g_unichar_validate(c) || g_unichar_isalnum(c))
            return TRUE;
    }
    return FALSE;
}

gboolean lex_is_command(const char *line)
{
    if (*line != '#')
        return has_letter_or_digit(line);
    return g_ascii_strcasecmp(line, FINISH_LINE) == 0 ||
           g_ascii_strcasecmp(line, UNFINISH_LINE) == 0;
}

gboolean lex_command(const char **text, GString *line)
{
    while (**text) {
        const char *start = *text, *end = strchrnul(start, '\n');

        *text = *end ? end + 1 : end;
        while (start < end && g_ascii_isspace(*start))
            start++;
        while (start < end && g_ascii_isspace(end[-1]))
            end--;
        g_string_append_len(g_string_truncate(line, 0), start, end - start);
        if (lex_is_command(line->str))
            return TRUE;
    }
    return FALSE;
}

GStrv lex_words(const char *line, GError **error)
{
    House house;

    if (g_ascii_isalpha(*line) || !command_find(line, &house) ||
        (house == CLASSIC && *line != PLAN_SIGN))
        return text_words(line, error);

    g_autofree char *spaced = g_strdup_printf("%c %s", *line, line + 1);

    return text_words(spaced, error);
}

void lex_add_word(GString *line, const char *word)
{
    const char *quote = !*word || strpbrk(word, " \t\v\f\r") ? "\"" : "";

    g_string_append_printf(line, "%s%s%s%s", line->len ? " " : "", quote, word, quote);
}
