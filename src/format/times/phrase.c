/* The placeholders of a phrase. rules/times/chronicle.ini explains them. */
#include "galaxy/base/language.h"
#include "story.h"

#include <string.h>

/* `choice` is what follows the name: nothing, ":PLURAL FORMS" or "?ONE|SEVERAL". */
static char *form_of(const Word *word, const char *choice, const Language *language)
{
    if (!choice[0] || !choice[1])
        return message_text(word->words, language);
    g_auto(GStrv) forms = g_strsplit(choice + 1, "|", -1);
    guint wanted =
        *choice == ':' && language->form ? language->form(word->count) : word->count != 1;
    GString *form = g_string_new(forms[MIN(wanted, g_strv_length(forms) - 1)]);
    g_autoptr(Message) figure = words_figure((double)word->count);
    g_autofree char *digits = message_text(figure, language);

    g_string_replace(form, "#", digits, 0);
    return g_string_free(form, FALSE);
}

void phrase_fill_in(const char *phrase, const Story *story, const Language *language, GString *out)
{
    for (const char *open, *close; (open = strchr(phrase, '{')) && (close = strchr(open, '}'));
         phrase = close + 1) {
        const char *end = open + strcspn(open, ":?}");
        g_autofree char *name = g_ascii_strdown(open + 1, end - open - 1);
        g_autofree char *choice = g_strndup(end, close - end);
        const Word *word = g_hash_table_lookup(story->words, name);

        if (!word)
            g_error("the chronicle in %s: no {%s} is known in \"%s\"", language->code, name, open);
        g_autofree char *text = form_of(word, choice, language);
        gunichar first = g_utf8_get_char(text);

        g_string_append_len(out, phrase, open - phrase);
        if (!first)
            continue;
        g_string_append_unichar(out, g_ascii_isupper(open[1]) ? g_unichar_totitle(first) : first);
        g_string_append(out, g_utf8_next_char(text));
    }
    g_string_append(out, phrase);
}
