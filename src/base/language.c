#include "galaxy/base/language.h"

#include "galaxy/base/latin.h"

#include <string.h>

/* A catalogue starts with these numbers. Its two tables have a length and a place for each text. */
enum { COUNT_AT = 8, SOURCES_AT = 12, TRANSLATIONS_AT = 16, ROW_BYTES = 8 };

const Language language_english = {.code = "en"};

const Language *language_find(const char *code)
{
    for (const Language *const *language = languages; code && *language; language++)
        if (g_ascii_strcasecmp(code, (*language)->code) == 0)
            return *language;
    return NULL;
}

static gboolean calls_itself(const Language *language, const char *word)
{
    g_autofree char *name = language_name(language), *valid = g_utf8_make_valid(word, -1);
    g_autofree char *own = g_utf8_casefold(name, -1), *typed = g_utf8_casefold(valid, -1);

    return g_str_equal(own, typed);
}

Message *language_offers(const Language *own, const char *head,
                         char *(*cased)(const char *, gssize))
{
    Message *offers = message_new();

    for (const Language *const *other = languages; *other; other++) {
        g_autofree char *code = cased((*other)->code, -1);

        if (*other != own)
            say_plain(offers, "%s%s", head, code);
    }
    return message_list(offers, LIST_OR);
}

const Language *language_read(const char *word, GError **error)
{
    const Language *found = language_find(word);

    for (const Language *const *language = languages; word && !found && *language; language++)
        if (calls_itself(*language, word))
            found = *language;
    if (found)
        return found;
    if (word && !latin_check_twin(word, NULL, error))
        return NULL;
    Message *choices = message_new();

    for (const Language *const *language = languages; *language; language++) {
        g_autofree char *code = g_ascii_strup((*language)->code, -1);
        g_autofree char *name = language_name(*language);

        say_plain(choices, "%s (%s)", code, name);
    }
    return fail_null(error, EX_DATAERR, "there is no such language here; write %p",
                     message_list(choices, LIST_OR));
}

char *language_name(const Language *language)
{
    g_autoptr(Message) name = message_of(MEANING("this language's own name", "English"));

    return message_text(name, language);
}

static guint32 number_at(const Language *language, gsize place)
{
    guint32 number;

    memcpy(&number, language->catalogue + place, sizeof number);
    return GUINT32_FROM_LE(number);
}

static const char *text_at(const Language *language, gsize table_at, gsize row, gsize *length)
{
    gsize place = number_at(language, table_at) + row * ROW_BYTES;

    *length = number_at(language, place);
    return (const char *)language->catalogue + number_at(language, place + sizeof(guint32));
}

/* A translation's forms, with a NUL after each. The sources are sorted. */
static const char *find_forms(const Language *language, const char *sentence, gsize *length)
{
    gsize low = 0, high = language->catalogue && *sentence ? number_at(language, COUNT_AT) : 0;

    while (low < high) {
        gsize middle = low + (high - low) / 2;
        int order = strcmp(sentence, text_at(language, SOURCES_AT, middle, length));

        if (order == 0)
            return text_at(language, TRANSLATIONS_AT, middle, length);
        if (order < 0)
            high = middle;
        else
            low = middle + 1;
    }
    return NULL;
}

const char *language_translate(const Language *language, const char *sentence, gint64 count)
{
    gsize length;
    const char *first = find_forms(language, sentence, &length), *form = first;

    if (!first)
        return NULL;
    for (unsigned left = language->form(ABS(count));
         left > 0 && form + strlen(form) < first + length; left--)
        form += strlen(form) + 1;
    return form;
}

GStrv language_forms(const Language *language, const char *sentence)
{
    gsize length;
    const char *first = find_forms(language, sentence, &length);

    if (!first)
        return NULL;
    g_autoptr(GStrvBuilder) forms = g_strv_builder_new();

    for (const char *form = first; form <= first + length; form += strlen(form) + 1)
        g_strv_builder_add(forms, form);
    return g_strv_builder_end(forms);
}

const char *language_text(const Language *language, const char *path)
{
    for (const EmbeddedFile *file = language->texts; file && file->path; file++)
        if (strcmp(file->path, path) == 0)
            return file->text;
    return embedded_text(path);
}
