#include "request.h"

#include "galaxy/base/text.h"
#include "galaxy/mail/letter.h"
#include "looks.h"

#include <string.h>

enum { LONGEST_WORD = 20, LONGEST_LINE = 1000 };

static const char *unindented(const char *line)
{
    return line + strspn(line, " ");
}

static gboolean is_break(const char *line)
{
    return strncmp(line, LETTER_BREAK "\n", strlen(LETTER_BREAK "\n")) == 0;
}

/* The length of the request's word, with its '#', that the line starts with; 0 if none. */
static gsize request_word(const char *line, const RequestGrammar *grammar)
{
    char word[LONGEST_WORD + 1] = "";
    gsize length = 0;

    if (*line++ != '#')
        return 0;
    for (; length < LONGEST_WORD && g_ascii_isalpha(line[length]); length++)
        word[length] = g_ascii_tolower(line[length]);
    if (!length || g_ascii_isalnum(line[length]) || line[length] == '_' || line[length] == '-')
        return 0;
    return grammar->is_request(word) ? length + 1 : 0;
}

/* The words of a request's first line, as a person reads "#Order: demo "secret turn 3." */
static GStrv request_words(const char *line, gsize word_length)
{
    const char *rest = line + word_length + strspn(line + word_length, ".,:;!?");
    g_autofree char *word = g_ascii_strdown(line + 1, (gssize)word_length - 1);
    g_autofree char *arguments =
        g_utf8_make_valid(rest, MIN(strchrnul(rest, '\n') - rest, LONGEST_LINE));
    gsize length = strlen(arguments);

    /* Of all that may end such a line, only the game master's password can hold punctuation. */
    while (length && strchr(" .,:;!?", arguments[length - 1]) && !g_str_equal(word, "gm"))
        arguments[--length] = '\0';
    g_autofree char *tidy = g_strconcat(word, " ", arguments, NULL);
    GStrv words = text_words(tidy, NULL);
    return words ? words : text_words(g_strdelimit(tidy, "\"", ' '), NULL);
}

static gboolean is_second(const char *line, const RequestGrammar *grammar)
{
    gsize word_length = request_word(line, grammar);

    if (!word_length)
        return FALSE;
    g_auto(GStrv) words = request_words(line, word_length);
    return grammar->is_second(words, grammar->data);
}

/* The first unquoted request line from here on, unindented; or NULL. */
static const char *find_line(const char *line, const RequestGrammar *grammar)
{
    for (; *line; line = line_after(line))
        if (request_word(unindented(line), grammar))
            return unindented(line);
    return NULL;
}

static void add_line(GString *text, const char *line)
{
    g_string_append_len(text, line, strchrnul(line, '\n') - line);
    g_string_append_c(text, '\n');
}

static Request *read_request(const char *text, const char *first, const RequestGrammar *grammar)
{
    Request *request = g_new0(Request, 1);
    GString *body = g_string_new(NULL), *with_quotes = g_string_new(NULL);
    const char *line = line_after(first);

    request->words = request_words(first, request_word(first, grammar));
    for (; *line && !is_break(line); line = line_after(line)) {
        const char *start = unindented(line);
        request->closed = g_ascii_strncasecmp(start, "#end", strlen("#end")) == 0;
        if (request->closed || is_second(start, grammar))
            break;
        if (*start != '>')
            add_line(body, line);
        if (*start != '>' || !request_word(start + strspn(start, "> "), grammar))
            add_line(with_quotes, line);
    }
    request->start = first;
    request->end = line;
    request->below_text = text + strspn(text, " \n") < first;
    request->second = find_line(line, grammar) != NULL;
    request->body = g_string_free(body, FALSE);
    request->with_quotes = g_string_free(with_quotes, FALSE);
    return request;
}

Request *request_find(const GPtrArray *texts, const RequestGrammar *grammar)
{
    FOR_EACH (const char, text, texts) {
        const char *first = find_line(text, grammar);

        if (first)
            return read_request(text, first, grammar);
    }
    return NULL;
}

GPtrArray *request_list(const char *text, const RequestGrammar *grammar, guint most)
{
    GPtrArray *requests = g_ptr_array_new_with_free_func((GDestroyNotify)request_free);

    for (const char *line = text; requests->len < most && (line = find_line(line, grammar));) {
        Request *request = read_request(text, line, grammar);

        g_ptr_array_add(requests, request);
        line = request->end;
    }
    return requests;
}

void request_free(Request *request)
{
    if (!request)
        return;
    g_strfreev(request->words);
    g_free(request->body);
    g_free(request->with_quotes);
    g_free(request->unread);
    g_free(request);
}
