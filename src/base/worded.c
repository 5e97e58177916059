#include "galaxy/base/worded.h"

#include "galaxy/base/language.h"

#include <string.h>

/* Before each translation, and after its language's code. */
#define MARK "\036"

char *worded_in_all(const Message *message)
{
    GString *all = g_string_new(NULL);

    for (const Language *const *language = languages; *language; language++) {
        g_autofree char *words = message_text(message, *language);

        if (*language != ENGLISH)
            g_string_append_printf(all, MARK "%s" MARK, (*language)->code);
        g_string_append(all, g_strdelimit(words, MARK, ' '));
    }
    return g_string_free(all, FALSE);
}

char *worded_in(const char *all, const Language *language)
{
    g_autofree char *label = g_strconcat(MARK, language->code, MARK, NULL);
    const char *found = strstr(all, label), *words = found ? found + strlen(label) : all;

    return g_strndup(words, strcspn(words, MARK));
}
