/* What viewer/say.js needs of a language: the translations of one page's sentences. */
#include "../toolkit/json.h"
#include "galaxy/base/language.h"
#include "page.h"

#include <string.h>

enum { COUNTS_LISTED = 200 };

/* Appends a literal in single quotes, or several with + between. Returns what follows them. */
static const char *read_literal(const char *at, GString *text)
{
    for (at += strspn(at, ", \n"); *at == '\''; at += strspn(at, "+ \n")) {
        const char *start = ++at;

        while (*at && *at != '\'')
            at += *at == '\\' ? 2 : 1;
        g_autofree char *escaped = g_strndup(start, (gsize)(at - start));
        g_autofree char *plain = g_strcompress(escaped);

        g_string_append(text, plain);
        at += *at == '\'';
    }
    return at;
}

/* The catalogue's key for the call of a function whose name starts at `call`. */
static char *key_of(const char *call)
{
    const char *end = call + strspn(call, G_CSET_a_2_z G_CSET_A_2_Z);

    if (*end != '(')
        return NULL;
    GString *key = g_string_new(NULL);
    const char *rest = read_literal(end + 1, key);

    if (strncmp(end - strlen("As"), "As", strlen("As")) == 0)
        read_literal(rest, g_string_append(key, MEANING_END));
    return g_string_free(key, FALSE);
}

static void add_sentences(const char *script, const Language *language, GString *out)
{
    g_autoptr(GHashTable) seen = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);

    for (const char *call = script; (call = strstr(call, "say")); call++) {
        char *key = key_of(call);
        g_auto(GStrv) forms =
            key && g_hash_table_add(seen, key) ? language_forms(language, key) : NULL;

        if (!forms)
            continue;
        json_text(NULL, key, out);
        g_string_append(out, ":[");
        for (char **form = forms; *form; form++)
            json_text(NULL, *form, out);
        g_string_append_c(out, ']');
    }
}

void page_translation(const char *script, const Language *language, GString *out)
{
    char forms[COUNTS_LISTED + 1] = "";

    if (language == ENGLISH)
        return;
    for (int count = 0; count < COUNTS_LISTED; count++)
        forms[count] = (char)('0' + language->form(count));
    g_string_append(out, "<script type=\"application/json\" id=\"translation\">{");
    json_text("forms", forms, out);
    json_open("sentences", "{", out);
    add_sentences(script, language, out);
    g_string_append(out, "}}</script>\n");
}
