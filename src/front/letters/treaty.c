/* #treaty. Its text is kept for good, so nothing that a mail program has added may get into it. */
#include "exchange.h"
#include "galaxy/base/text.h"
#include "galaxy/service/lookup.h"
#include "galaxy/service/treaties.h"
#include "looks.h"
#include "quotation.h"

#include <string.h>

/* Mail programs wrap at no fewer columns. */
enum { NARROWEST_WRAP = 70 };

/* Whether the first word of `next` would not have fitted after so many characters. */
static gboolean may_be_wrapped(glong width, const char *next)
{
    return width + 1 + g_utf8_strlen(next, (gssize)strcspn(next, " \n")) > NARROWEST_WRAP;
}

static glong width_of(const char *line)
{
    return g_utf8_strlen(line, (gssize)strcspn(line, "\n"));
}

/* A sentence that was wrapped before "peace" or "until turn 20" must not become a term. */
static char *unwrapped(const char *text)
{
    char *joined = g_strdup(text);

    for (const char *line = text, *next; *(next = line_after(line)); line = next)
        if (g_ascii_islower(*next) && *line != '\n' && may_be_wrapped(width_of(line), next) &&
            !strchr(".!?:", next[-2]))
            joined[next - 1 - text] = ' ';
    return joined;
}

/* A closing phrase is followed by the author's real name, and often by more. */
static void cut_at_farewell(char *text)
{
    g_autoptr(GRegex) farewell = g_regex_new(
        "^ *((with )?((best|kind|warm) )?(regards|wishes)|(all the )?best|cheers|(many )?thanks|"
        "thank you|(yours )?(sincerely|truly|faithfully)|yours|с уважением|с наилучшими "
        "пожеланиями|"
        "всего (доброго|хорошего)|спасибо|удачи) *([.!]? *$|,( +\\S+){0,3} *$)",
        G_REGEX_CASELESS | G_REGEX_MULTILINE, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    int start;

    if (g_regex_match(farewell, text, 0, &match) && g_match_info_fetch_pos(match, 0, &start, NULL))
        text[start] = '\0';
}

static gboolean is_race(const Exchange *exchange, const char *word)
{
    g_autoptr(Seat) seat = lookup_seat(exchange->host, exchange->player->hosted, word, NULL);

    return seat != NULL;
}

/* As in "Beta, Gamma and Delta". */
static void add_races(const Exchange *exchange, const char *list, GPtrArray *races)
{
    g_auto(GStrv) words = g_strsplit_set(list, " ,;", -1);

    for (char **word = words; *word; word++)
        if (**word && (g_ascii_strcasecmp(*word, "and") != 0 || is_race(exchange, *word)))
            g_ptr_array_add(races, g_strdup(*word));
}

static gboolean ends_in_mid_list(const char *line)
{
    g_autofree char *alone = g_strndup(line, strcspn(line, "\n"));

    return g_regex_match_simple("(,| and) *$", alone, G_REGEX_CASELESS, 0);
}

/* Adds the races in the tail of a first line that goes on, and returns the text below that. */
static const char *add_wrapped_races(const Exchange *exchange, const char *text, GPtrArray *races)
{
    for (const char *above = exchange->request->start;
         width_of(text) <= 2L * NARROWEST_WRAP &&
         (may_be_wrapped(width_of(above), text) || ends_in_mid_list(above));
         text = line_after(above = text)) {
        g_autofree char *line = g_strndup(text, strcspn(text, "\n"));
        g_autoptr(GPtrArray) more = g_ptr_array_new_with_free_func(g_free);
        gboolean all = races->len < RACES_MAX;

        add_races(exchange, line, more);
        FOR_EACH (const char, word, more)
            all = all && is_race(exchange, word);
        if (!all || !more->len)
            break;
        g_ptr_array_extend_and_steal(races, g_steal_pointer(&more));
    }
    return text;
}

static Message *remark_on_end(const Request *request)
{
    if (strcmp(request->body, request->with_quotes) != 0 && request->closed)
        return message_of("\nQuoted lines were left out of the text.\n");
    if (request->closed)
        return NULL;
    return message_of("\nYour letter had no line #end, so the server had to guess where the text\n"
                      "ends. If it is cut short, or has your name in it, withdraw it.\n");
}

gboolean request_treaty(Exchange *exchange, GError **error)
{
    const Request *request = exchange->request;
    g_autofree char *list = g_strjoinv(" ", request->words + 3);
    g_autofree char *own =
        quotation_own_text(request, exchange->letter->reply, exchange->host->config->address);
    g_autoptr(GPtrArray) races = g_ptr_array_new_with_free_func(g_free);
    Message *receipt = NULL;

    if (!request->closed)
        cut_at_farewell(own);
    add_races(exchange, list, races);
    g_autofree char *text = unwrapped(add_wrapped_races(exchange, own, races));

    if (!races->len)
        return refuse_form(exchange, error);
    g_ptr_array_add(races, NULL);
    int number = treaties_propose(exchange->host, exchange->player,
                                  (const char *const *)races->pdata, text, &receipt, error);

    return number && exchange_answer(exchange, message_of("treaty %d proposed", number),
                                     message_add(receipt, remark_on_end(request)));
}
