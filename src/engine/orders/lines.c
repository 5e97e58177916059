/* The text of an order before it runs: its lines, its passwords and the races that it needs. */
#include "galaxy/base/text.h"
#include "order.h"

#include <string.h>

/* Stands for what Q gave in the place of the password, which may be the password of another game.
 */
#define WRONG_PASSWORD "????????"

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

gboolean next_command(const char **text, GString *line)
{
    while (**text) {
        const char *start = *text, *end = strchrnul(start, '\n');

        *text = *end ? end + 1 : end;
        while (start < end && g_ascii_isspace(*start))
            start++;
        while (start < end && g_ascii_isspace(end[-1]))
            end--;
        g_string_append_len(g_string_truncate(line, 0), start, end - start);
        if (*start == '#' ? g_ascii_strcasecmp(line->str, FINISH_LINE) == 0
                          : has_letter_or_digit(line->str))
            return TRUE;
    }
    return FALSE;
}

static gboolean is_command(const GString *line, char letter)
{
    return g_ascii_toupper(line->str[0]) == letter;
}

/* Afterwards BLANK is the fourth word only if the exact password was. If words are missing, the
 * last one is taken for the password. */
static void blank_quit(GString *line, const char *password)
{
    g_auto(GStrv) words = text_words(line->str, NULL);

    if (!words) {
        g_string_append(g_string_truncate(line, 1), " " WRONG_PASSWORD);
        return;
    }

    int secret = CLAMP((int)g_strv_length(words) - 1, 1, 3);

    g_string_truncate(line, 0);
    for (int i = 0; words[i]; i++) {
        const char *word = words[i];

        if (i >= secret)
            word = g_strcmp0(word, password) == 0 ? BLANK : WRONG_PASSWORD;

        const char *quote = !*word || strpbrk(word, " \t\v\f\r") ? "\"" : "";

        g_string_append_printf(line, "%s%s%s%s", i ? " " : "", quote, word, quote);
    }
}

int order_count_commands(const char *text)
{
    g_autoptr(GString) line = g_string_new(NULL);
    int count = 0;

    while (next_command(&text, line))
        count++;
    return count;
}

char *order_redact(const char *text, const char *password)
{
    g_autoptr(GString) line = g_string_new(NULL);
    GString *blanked = g_string_new(NULL);

    while (next_command(&text, line)) {
        if (is_command(line, 'Q'))
            blank_quit(line, password);
        if (password)
            text_blank(line, password);
        /* With its only word blanked, a command would pass for a drawn rule and get no verdict. */
        if (!has_letter_or_digit(line->str))
            g_string_append(line, " (was hidden)");
        g_string_append_c(g_string_append_len(blanked, line->str, line->len), '\n');
    }
    return g_string_free(blanked, FALSE);
}

gboolean *order_needs(const Game *game, int race, const char *text)
{
    g_autoptr(GString) line = g_string_new(NULL);
    gboolean *needs = g_new(gboolean, game->race_count);
    Names races = names_of_block(game->races, game->race_count, sizeof(Race));
    int team = game->races[race].team;

    for (int other = 0; other < game->race_count; other++)
        needs[other] = other == race || (team != NO_TEAM && game->races[other].team == team);
    while (next_command(&text, line)) {
        g_auto(GStrv) words = is_command(line, 'G') ? text_words(line->str, NULL) : NULL;
        int receiver = words && g_strv_length(words) > 2 ? names_find(&races, words[2]) : NO_PLACE;

        if (receiver != NO_PLACE)
            needs[receiver] = TRUE;
    }
    names_clear(&races);
    return needs;
}
