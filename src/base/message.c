#include "galaxy/base/message.h"

#include "galaxy/base/language.h"
#include "galaxy/base/worded.h"

#include <stdlib.h>
#include <string.h>

#define CONVERSIONS "cdiuxXeEfgGsp%"

/* Either final text or a sentence, and then whatever has been added. The parts are a list and not
 * an array, which would double the memory of an order with 100,000 refusals. */
struct Message {
    char *text;
    const Language *only; /* if set, `text` is for its readers, and the first part for others */
    const char *one, *many;
    gint64 count;
    gboolean plain;
    guint arguments; /* so many of the parts, at the start */
    Message *first, *last;
    Message *next; /* among the parts of another */
};

Message *message_new(void)
{
    return g_new0(Message, 1);
}

Message *message_add(Message *message, Message *more)
{
    if (!more)
        return message;
    if (message->last)
        message->last->next = more;
    else
        message->first = more;
    message->last = more;
    return message;
}

static Message *part_at(const Message *message, gulong place)
{
    Message *part = message->first;

    for (; part && place > 0; place--)
        part = part->next;
    return part;
}

/* The last character of the conversion that starts at `percent`, which a translation may have
 * left unfinished. */
static const char *conversion_end(const char *percent)
{
    const char *letter = percent + 1 + strcspn(percent + 1, CONVERSIONS);

    return *letter ? letter : letter - 1;
}

#define SKIP(arguments, type) ((void)va_arg(*(arguments), type))

/* Numbers and names read the same in every language, so they become text at once. */
G_GNUC_PRINTF(1, 0) static Message *take_argument(const char *conversion, va_list *arguments)
{
    if (strchr(conversion, 'p')) {
        Message *nested = va_arg(*arguments, Message *);

        return nested ? nested : message_new();
    }
    Message *argument = message_new();
    va_list copy;

    va_copy(copy, *arguments);
    argument->text = g_strdup_vprintf(conversion, copy);
    va_end(copy);
    for (const char *star = conversion; (star = strchr(star, '*')); star++)
        SKIP(arguments, int);
    // NOLINTBEGIN(bugprone-branch-clone): it does not tell the types of va_arg apart
    if (strchr(conversion, 's'))
        SKIP(arguments, const char *);
    else if (strpbrk(conversion, "eEfgG"))
        SKIP(arguments, double);
    else if (strstr(conversion, "ll"))
        SKIP(arguments, long long);
    else if (strpbrk(conversion, "lzt"))
        SKIP(arguments, long);
    else
        SKIP(arguments, int);
    // NOLINTEND(bugprone-branch-clone)
    return argument;
}

Message *message_of_va(const char *sentence, va_list arguments)
{
    Message *message = message_new();
    va_list rest;

    va_copy(rest, arguments);
    for (const char *at = sentence; (at = strchr(at, '%')); at = conversion_end(at) + 1) {
        g_autofree char *conversion = g_strndup(at, conversion_end(at) + 1 - at);

        if (at[1] == '%')
            continue;
        // NOLINTNEXTLINE(clang-diagnostic-format-nonliteral): it is a piece of the checked sentence
        message_add(message, take_argument(conversion, &rest));
        message->arguments++;
    }
    va_end(rest);
    message->one = sentence;
    return message;
}

Message *message_of(const char *sentence, ...)
{
    va_list arguments;

    va_start(arguments, sentence);
    Message *message = message_of_va(sentence, arguments);
    va_end(arguments);
    return message;
}

Message *message_plural(const char *one, const char *many, gint64 count, ...)
{
    va_list arguments;

    va_start(arguments, count);
    Message *message = message_of_va(many, arguments);
    va_end(arguments);
    message->one = one;
    message->many = many;
    message->count = count;
    return message;
}

Message *message_marked(const char *sentence)
{
    Message *message = message_new();

    message->one = sentence;
    return message;
}

Message *message_plain(const char *format, ...)
{
    va_list arguments;

    va_start(arguments, format);
    Message *message = message_of_va(format, arguments);
    va_end(arguments);
    message->plain = TRUE;
    return message;
}

Message *message_worded(const Language *language, const char *words, Message *otherwise)
{
    Message *message = message_add(message_new(), otherwise);

    message->text = g_strdup(words);
    message->only = language;
    message->arguments = 1;
    return message;
}

Message *message_list(Message *items, ListKind kind)
{
    Message *list = message_new();

    for (Message *item; (item = items->first);) {
        items->first = g_steal_pointer(&item->next);
        if (message_is_empty(list))
            message_add(list, item);
        else if (kind == LIST_EACH_OR)
            list = message_of("%p, or %p", list, item);
        else if (items->first || kind == LIST_COMMAS)
            say_plain(list, ", %p", item);
        else if (kind == LIST_AND)
            list = message_of("%p and %p", list, item);
        else
            list = message_of("%p or %p", list, item);
    }
    message_free(items);
    return list;
}

gboolean message_is_empty(const Message *message)
{
    return !message->text && !message->one && !message->first;
}

Message *message_copy(const Message *message)
{
    if (!message)
        return NULL;
    Message *copy = g_memdup2(message, sizeof *message);

    copy->text = g_strdup(message->text);
    copy->first = copy->last = copy->next = NULL;
    for (const Message *part = message->first; part; part = part->next)
        message_add(copy, message_copy(part));
    return copy;
}

void message_free(Message *message)
{
    if (!message)
        return;
    g_free(message->text);
    for (Message *part; (part = message->first); message_free(part))
        message->first = part->next;
    g_free(message);
}

static const char *sentence_in(const Message *message, const Language *language)
{
    const char *translated = message->plain || !language
                                 ? NULL
                                 : language_translate(language, message->one, message->count);
    const char *meant = message->plain ? NULL : strstr(message->one, MEANING_END);

    if (translated)
        return translated;
    if (message->many && message->count != 1)
        return message->many;
    return meant ? meant + 1 : message->one;
}

static void append_sentence(const Message *message, const Language *language, GString *out)
{
    const char *at = sentence_in(message, language);
    guint next = 0;

    for (const char *percent; (percent = strchr(at, '%')); at = conversion_end(percent) + 1) {
        char *end;
        gulong named = strtoul(percent + 1, &end, 10);

        g_string_append_len(out, at, percent - at);
        if (percent[1] == '%') {
            g_string_append_c(out, '%');
            continue;
        }
        gulong place = *end == '$' ? named - 1 : next++;

        if (place < message->arguments)
            message_append(part_at(message, place), language, out);
    }
    g_string_append(out, at);
}

void message_append(const Message *message, const Language *language, GString *out)
{
    if (message->only && message->only != (language ? language : ENGLISH))
        message_append(message->first, language, out);
    else if (message->text)
        g_string_append(out, message->text);
    if (message->one)
        append_sentence(message, language, out);
    for (const Message *part = part_at(message, message->arguments); part; part = part->next)
        message_append(part, language, out);
}

char *message_text(const Message *message, const Language *language)
{
    GString *text = g_string_new(NULL);

    message_append(message, language, text);
    return g_string_free(text, FALSE);
}
