/* The list of a race's conversations, and the ways to begin one. */
#include "galaxy/base/text.h"
#include "seat.h"

enum { OPENING_SHOWN = 80 };

const char *seat_topic_title(Visit *visit, const Topic *topic)
{
    switch (topic->channel) {
    case CHAT_WALL:
        return worded(visit, "All races");
    case CHAT_HYPERCAST:
        return worded(visit, "Hypercasts");
    case CHAT_CONFERENCE:
        return worded(visit, "Conference %s", topic->conference);
    case CHAT_ANONYMOUS:
        return worded(visit, "Anonymous letters");
    case CHAT_GM:
        return worded(visit, "The game master");
    case CHAT_ANNOUNCEMENT:
        return worded(visit, "The game master's announcements");
    default:
        return visit_words(visit, *topic->game ? message_plain("%s (%s)", topic->race, topic->game)
                                               : message_plain("%s", topic->race));
    }
}

const char *seat_topic_path(Visit *visit, const Topic *topic)
{
    g_autofree char *word = topic_word(topic);

    return visit_keep(visit, g_strdup_printf("%s/letters?to=%s", visit->base, word));
}

static void markup_conversation(Visit *visit, const Conversation *conversation)
{
    g_autofree char *opening = text_one_line(conversation->opening, OPENING_SHOWN);
    int unread = conversation->unread;

    markup(visit, "<li><a class=\"main\" href=\"%s#latest\"><b>%s</b>",
           seat_topic_path(visit, &conversation->topic),
           seat_topic_title(visit, &conversation->topic));
    if (unread)
        markup(visit, " <span class=\"badge\">%s</span>",
               visit_words(visit, message_counted("%d new", unread, unread)));
    markup(visit, "<span class=\"opening\">%s</span><small>",
           conversation->own ? worded(visit, "You: %s", opening) : opening);
    seat_markup_time(visit, conversation->time);
    markup(visit, "</small></a></li>\n");
}

static void markup_choice(Visit *visit, const Topic *topic)
{
    g_autofree char *word = topic_word(topic);

    seat_markup_option(visit, word, seat_topic_title(visit, topic), "");
}

static void markup_choices(Visit *visit)
{
    static const Topic channels[] = {
        {.channel = CHAT_WALL}, {.channel = CHAT_HYPERCAST}, {.channel = CHAT_GM}};
    g_autoptr(GArray) choices = correspondence_choices(visit->host, visit->player);

    markup(visit, "<form class=\"beside\" action=\"%s/letters\">\n<label>%s <select name=\"to\">\n",
           visit->base, worded(visit, "Write to"));
    FOR_EACH_IN (const Topic, topic, choices)
        markup_choice(visit, topic);
    FOR_EACH_OF (const Topic, topic, channels, G_N_ELEMENTS(channels))
        if (correspondence_check_open(visit->host, visit->player, topic, NULL))
            markup_choice(visit, topic);
    markup(visit, "</select></label>\n");
    markup_submit(visit, worded(visit, "Write"));
}

static const char *asked(const Visit *visit, const char *name)
{
    const char *value = visit_query(visit, name);

    return value ? value : "";
}

static void markup_further_readers(Visit *visit, gboolean open)
{
    markup(visit, "<details%s><summary>%s</summary>\n<form action=\"%s/letters\">\n",
           open ? " open" : "", worded(visit, "Somebody else"), visit->base);
    markup_field(visit, (FormField){"to", worded(visit, "Race"), .value = asked(visit, "to")});
    markup_field(visit,
                 (FormField){"game", worded(visit, "Its game"), .value = asked(visit, "game")});
    markup_submit(visit, worded(visit, "Write to this race"));
    markup(visit, "<form action=\"%s/letters\">\n", visit->base);
    markup_field(
        visit,
        (FormField){"conference", worded(visit, "Conference"), .value = asked(visit, "conference"),
                    .hint = worded(visit, "To read one too, join it with the command +.")});
    markup_submit(visit, worded(visit, "Write to this conference"));
    markup(visit, "</details>\n");
}

static gboolean show_list(Visit *visit, const GError *refusal)
{
    g_autoptr(GPtrArray) conversations = correspondence_list(visit->host, visit->player);

    seat_game_frame(visit, "letters", worded(visit, "Letters"));
    markup_error(visit, refusal);
    markup_choices(visit);
    if (visit->player->hosted->phase != GAME_OPEN)
        markup_further_readers(visit, refusal != NULL);
    if (!conversations->len)
        markup_paragraph(visit, worded(visit, "There are no letters yet."));
    markup(visit, "<ul class=\"rows\">\n");
    FOR_EACH (const Conversation, conversation, conversations)
        markup_conversation(visit, conversation);
    markup(visit, "</ul>\n");
    return frame_end(visit);
}

/* The conversation that the query names; empty for none. */
static char *asked_word(const Visit *visit)
{
    const char *game = asked(visit, "game"), *conference = asked(visit, "conference");

    if (*conference)
        return g_strconcat(CONFERENCE_WORD, conference, NULL);
    return g_strconcat(asked(visit, "to"), *game ? "@" : "", game, NULL);
}

gboolean seat_letters(Visit *visit, G_GNUC_UNUSED GError **error)
{
    g_autofree char *word = asked_word(visit);
    g_autoptr(GError) refusal = NULL;

    if (*word && seat_conversation(visit, word, &refusal))
        return TRUE;
    return show_list(visit, *word ? seat_refusal(visit, &refusal) : NULL);
}
