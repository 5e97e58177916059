/* Picking out and changing the commands of an order that is not being run. */
#include "galaxy/base/text.h"
#include "lexer.h"
#include "order.h"

#include <string.h>

/* A line's command and its words, if they are as many as one of its forms takes; else NULL. */
static const Command *read_line(const char *line, GStrv *words)
{
    const Command *command = command_find(line, NULL);

    *words = command ? lex_words(line, NULL) : NULL;
    int arguments = *words ? (int)g_strv_length(*words) - 1 : -1;

    for (const Command *form = command; form; form = command_next_form(form))
        if (command_takes(form, *words, arguments))
            return command;
    return NULL;
}

static gboolean add_new_name(const GMatchInfo *match, GString *out, void *names)
{
    g_autofree char *word = g_match_info_fetch(match, 0);
    Name old;
    const char *name = name_tidy(word, old) ? g_hash_table_lookup(names, old) : NULL;

    g_string_append(out, name ? name : word);
    return FALSE;
}

/* Whatever the pattern matches is a race's name. */
static void follow_in_word(char **word, const char *pattern, GHashTable *names)
{
    g_autoptr(GRegex) regex = g_regex_new(pattern, G_REGEX_CASELESS | G_REGEX_RAW, 0, NULL);
    char *changed = g_regex_replace_eval(regex, *word, -1, 0, 0, add_new_name, names, NULL);

    if (changed) {
        g_free(*word);
        *word = changed;
    }
}

/* The lists of O TRUSTON and its like, and a proposal's VOTE line. Its prose stays. */
static void follow_in_option(GStrv words, GHashTable *names)
{
    static const char *const trust[] = {"TRUSTON", "TRUSTOFF", NULL};
    guint last = g_strv_length(words) - 1;

    if (text_keyword(words[1], trust) >= 0) {
        for (char **word = words + 2; *word; word++)
            follow_in_word(word, "[^,]+", names);
    } else if (last >= 4 && g_ascii_strcasecmp(words[1], "TREATY") == 0) {
        for (guint i = 3; i < last; i++)
            follow_in_word(&words[i], "[^,]+", names);
        follow_in_word(&words[last],
                       "(?:^|\\\\n)[ *-]*VOTE[ :]+(?:FOR +)?\\K[\\w-]+(?=[ .,;!*]*(?:$|\\\\n))",
                       names);
    }
}

static void follow_names(GString *line, GHashTable *names)
{
    g_auto(GStrv) words = NULL;
    const Command *command = read_line(line->str, &words);
    g_auto(GStrv) before = g_strdupv(words);

    if (command && command->race)
        follow_in_word(&words[command->race], ".+", names);
    else if (command && command->usage[0] == 'O')
        follow_in_option(words, names);
    if (!command || g_strv_equal((const char *const *)before, (const char *const *)words))
        return;
    g_string_truncate(line, 0);
    for (char **word = words; *word; word++)
        lex_add_word(line, *word);
}

char *order_follow_names(const char *text, GHashTable *names)
{
    g_autoptr(GString) line = g_string_new(NULL);
    GString *order = g_string_new(NULL);

    while (lex_command(&text, line)) {
        follow_names(line, names);
        g_string_append_c(g_string_append(order, line->str), '\n');
    }
    return g_string_free(order, FALSE);
}

static gboolean is_personal(const char *line)
{
    static const char *const options[] = {"ADDR", "PASS", "TEMPPASS", NULL};
    g_auto(GStrv) words = NULL;
    const Command *command = read_line(line, &words);

    if (!command)
        return FALSE;
    if (command->usage[0] == 'O')
        return text_keyword(words[1], options) >= 0 &&
               !(words[2] && g_ascii_strcasecmp(words[2], "REMOVEALL") == 0);
    return command->password || g_str_equal(command->usage, FINISH_LINE);
}

char *order_without_personal(const char *text, int *removed)
{
    g_autoptr(GString) line = g_string_new(NULL);
    GString *order = g_string_new(NULL);

    *removed = 0;
    while (lex_command(&text, line))
        if (is_personal(line->str))
            ++*removed;
        else
            g_string_append_c(g_string_append(order, line->str), '\n');
    return g_string_free(order, FALSE);
}

char *order_without_diplomacy(const char *text)
{
    g_autoptr(GString) line = g_string_new(NULL);
    GString *order = g_string_new(NULL);

    while (lex_command(&text, line)) {
        g_auto(GStrv) words = NULL;
        const Command *command = read_line(line->str, &words);

        if (!command || command->usage[0] != 'O' || g_ascii_strcasecmp(words[1], "TREATY") != 0)
            g_string_append_c(g_string_append(order, line->str), '\n');
    }
    return g_string_free(order, FALSE);
}

static gboolean disbands(const char *line)
{
    g_auto(GStrv) words = NULL;

    return g_ascii_toupper(*line) == 'B' && read_line(line, &words) && !word_is_group(words[1]);
}

char *order_only_naming(const char *text)
{
    g_autoptr(GString) line = g_string_new(NULL);
    GString *order = g_string_new(NULL);

    while (lex_command(&text, line))
        if (strchr("DHJKNPT+-", g_ascii_toupper(*line->str)) || disbands(line->str))
            g_string_append_c(g_string_append(order, line->str), '\n');
    return g_string_free(order, FALSE);
}

gboolean order_is_plain_command(const char *line)
{
    g_auto(GStrv) words = NULL;

    return lex_is_command(line) && read_line(line, &words) &&
           (!words[0][1] || *line == '#' || verb_means_its_letter(words[0]));
}

gboolean order_quits(const char *journal)
{
    g_autoptr(GString) line = g_string_new(NULL);

    while (lex_command(&journal, line))
        if (g_ascii_toupper(*line->str) == 'Q')
            return TRUE;
    return FALSE;
}
