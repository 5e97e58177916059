/* What standing orders have done, for the letter around a report; and what they will do. */
#include "plan_news.h"

#include "galaxy/base/worded.h"
#include "galaxy/engine/forecast.h"
#include "galaxy/format/report.h"
#include "section.h"
#include "title.h"

#include <string.h>

/* Lines of each kind. Those who ask for a forecast want more. */
enum { DEEDS_IN_LETTER = 10, TROUBLES_IN_LETTER = 20, LINES_IN_FORECAST = 100 };

static const char TROUBLES[] = SENTENCE("Standing orders that were stuck, or have ended:");

static void add_list(Message *text, Message *heading, const GPtrArray *lines, int most)
{
    int more = (int)lines->len - most;

    if (lines->len == 0) {
        message_free(heading);
        return;
    }
    say_plain(text, "%s%p\n", message_is_empty(text) ? "" : "\n", heading);
    for (int i = 0; i < MIN((int)lines->len, most); i++)
        say_plain(text, "- %p\n", message_copy(lines->pdata[i]));
    if (more > 0)
        say_plain(text, "- %p\n", message_counted("And %d more.", more, more));
}

Message *report_plan_news(const PlanNews *news)
{
    Message *text = message_new();

    add_list(text, message_marked(TROUBLES), news->troubles, TROUBLES_IN_LETTER);
    add_list(text, message_of("What your standing orders did:"), news->deeds, DEEDS_IN_LETTER);
    return text;
}

/* The items of the list that `text` starts with. Returns what follows it. */
static const char *append_items(const char *text, GString *out)
{
    const char *end = strstr(text, "\n\n");
    g_autofree char *list = end ? g_strndup(text, (gsize)(end - text)) : g_strdup(text);
    g_auto(GStrv) lines = g_strsplit(list, "\n", -1);

    for (char **line = lines; *line; line++)
        if (g_str_has_prefix(*line, "- "))
            json_text(NULL, *line + strlen("- "), out);
    return end ? end + strlen("\n\n") : "";
}

void plan_news_json(const char *news, const Language *language, GString *out)
{
    g_autofree char *words = worded_in(news, language);
    const char *text = words;

    json_open("news", "{", out);
    json_open("stuck", "[", out);
    /* By the English, which comes first: a translation may have changed since the turn. */
    if (g_str_has_prefix(news, TROUBLES))
        text = append_items(text, out);
    g_string_append_c(out, ']');
    json_open("done", "[", out);
    append_items(text, out);
    g_string_append(out, "]}");
}

void plan_news_append(const PlanNews *news, const Language *language, GString *out)
{
    Message *lists = message_new();

    add_list(lists, message_of("As things stand, these will be stuck, or end:"), news->troubles,
             LINES_IN_FORECAST);
    add_list(lists, message_of("What they will do when the turn is run:"), news->deeds,
             LINES_IN_FORECAST);
    if (message_is_empty(lists))
        say(lists, "They have nothing new to do in this turn.\n");
    g_autoptr(Message) section =
        message_plain("%p%p\n", free_title(message_of("Standing Orders in This Turn")), lists);

    message_append(section, language, out);
}

void report_plans_ahead(const View *view, const Language *language, GString *out)
{
    g_autoptr(Trial) planned = trial_of_plans(view);

    plan_news_append(planned->news, language, out);
}
