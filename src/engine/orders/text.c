/* What is done with an order as text, without running it. */
#include "galaxy/base/text.h"
#include "lexer.h"
#include "order.h"

#include <string.h>

/* Stands for what Q gave in the place of the password, which may be the password of another game.
 */
#define WRONG_PASSWORD "????????"

/* Afterwards BLANK is the word at `place` only if the exact password was. If words are missing, the
 * last one is taken for the password. */
static void redact_password(GString *line, int place, const char *password)
{
    g_auto(GStrv) words = lex_words(line->str, NULL);

    if (!words) {
        g_string_append(g_string_truncate(line, 1), " " WRONG_PASSWORD);
        return;
    }

    int secret = CLAMP((int)g_strv_length(words) - 1, 1, place);

    g_string_truncate(line, 0);
    for (int i = 0; words[i]; i++) {
        const char *word = words[i];

        if (i >= secret)
            word = g_strcmp0(word, password) == 0 ? BLANK : WRONG_PASSWORD;
        lex_add_word(line, word);
    }
}

int order_count_commands(const char *text)
{
    g_autoptr(GString) line = g_string_new(NULL);
    int count = 0;

    while (lex_command(&text, line))
        count++;
    return count;
}

char *order_redact(const char *text, const char *password)
{
    g_autoptr(GString) line = g_string_new(NULL);
    GString *redacted = g_string_new(NULL);

    while (lex_command(&text, line)) {
        const Command *command = command_find(line->str, NULL);

        if (command && command->password)
            redact_password(line, command->password, password);
        if (password)
            text_blank(line, password);
        /* With its only word blanked, a command would pass for a drawn rule and get no verdict. */
        if (!lex_is_command(line->str))
            g_string_append(line, " (was hidden)");
        g_string_append_c(g_string_append_len(redacted, line->str, line->len), '\n');
    }
    return g_string_free(redacted, FALSE);
}

gboolean *order_needs(const Game *game, int race, const char *text)
{
    g_autoptr(GString) line = g_string_new(NULL);
    gboolean *needs = g_new(gboolean, game->race_count);
    Names races = names_of_block(game->races, game->race_count, sizeof(Race));
    int team = game->races[race].team;

    for (int other = 0; other < game->race_count; other++)
        needs[other] = other == race || (team != NO_TEAM && game->races[other].team == team);
    while (lex_command(&text, line)) {
        const Command *command = command_find(line->str, NULL);
        g_auto(GStrv) words = command && command->receiver ? lex_words(line->str, NULL) : NULL;
        int receiver = words && (int)g_strv_length(words) > command->receiver
                           ? names_find(&races, words[command->receiver])
                           : NO_PLACE;

        if (receiver != NO_PLACE)
            needs[receiver] = TRUE;
    }
    names_clear(&races);
    return needs;
}

/* A command is known by its first letter, so a line of a signature may have run as one. */
static void append_public(GString *out, const char *line, char *const *words)
{
    if (strlen(words[0]) < PASSWORD_SHORTEST && !strchr(words[0] + 1, '@')) {
        g_string_append(out, line);
        return;
    }
    g_string_append_c(out, line[0]);
    for (char *const *word = words + 1; *word; word++)
        g_string_append_printf(out, " \"%s\"", *word);
}

static gboolean changes_position(const Command *command, char *const *words)
{
    return !command || !command->changes_no_position ||
           (command->but_with && words[1] && text_keyword(words[1], command->but_with) >= 0);
}

char *order_public(const char *journal)
{
    g_autoptr(GString) line = g_string_new(NULL);
    GString *order = g_string_new(NULL);

    while (lex_command(&journal, line)) {
        const Command *command = command_find(line->str, NULL);
        g_auto(GStrv) words = lex_words(line->str, NULL);

        if (words && changes_position(command, words))
            append_public(g_string_append(order, order->len ? "\n" : ""), line->str, words);
    }
    return g_string_free(order, FALSE);
}
