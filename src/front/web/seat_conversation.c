/* One conversation: reading it, marking it as read, and writing to it. */
#include "galaxy/service/lookup.h"
#include "seat.h"

static const char *author_of(Visit *visit, const Topic *topic, const ChatCopy *copy)
{
    Topic author = {.channel = CHAT_PRIVATE};

    if (copy->own)
        return worded(visit, MEANING("author", "You"));
    if (topic->channel == CHAT_ANONYMOUS)
        return worded(visit, MEANING("author", "UNKNOWN"));
    if (!*copy->race)
        return worded(visit, "The game master");
    name_copy(author.race, copy->race);
    name_copy(author.game, copy->game);
    return seat_topic_title(visit, &author);
}

static void markup_letter(Visit *visit, const Topic *topic, const ChatCopy *copy, gboolean latest)
{
    if (latest)
        markup(visit, "<div id=\"latest\"></div>\n");
    markup(visit, "<article class=\"letter%s\">\n<header><b>%s</b> ", copy->own ? " own" : "",
           author_of(visit, topic, copy));
    if (copy->unread)
        markup(visit, "<span class=\"badge\">%s</span> ", worded(visit, MEANING("letter", "new")));
    if (copy->from)
        markup(visit, "<span>%s</span> ", worded(visit, "from #%d to #%d", copy->from, copy->to));
    seat_markup_time(visit, copy->time);
    markup(visit, "</header>\n<p class=\"words\" dir=\"auto\">%s</p>\n</article>\n", copy->text);
}

static void begin_form(Visit *visit, const char *page, const char *word)
{
    markup_form(visit, visit_keep(visit, g_strconcat(visit->base, page, NULL)));
    markup_hidden(visit, "to", word);
}

/* The script posts it unasked. */
static void markup_read_form(Visit *visit, const char *word, const GPtrArray *copies)
{
    const ChatCopy *newest = copies->pdata[0], *oldest = copies->pdata[copies->len - 1];

    markup(visit, "<div class=\"quiet mark-read\">");
    begin_form(visit, "/letters/read", word);
    markup(visit,
           "<input type=\"hidden\" name=\"first\" value=\"%d\">\n"
           "<input type=\"hidden\" name=\"last\" value=\"%d\">\n",
           oldest->number, newest->number);
    markup_submit(visit, worded(visit, "Mark as read"));
    markup(visit, "</div>\n");
}

/* A link to the latest leads to the first that is unread, if one is. */
static void markup_letters(Visit *visit, const Topic *topic, const char *word, int before)
{
    gboolean has_older;
    g_autoptr(GPtrArray) copies =
        correspondence_page(visit->host, visit->player, topic, before, &has_older);
    const ChatCopy *first_unread = NULL;

    FOR_EACH (const ChatCopy, copy, copies)
        if (copy->unread)
            first_unread = copy;
    if (has_older)
        markup(visit, "<p class=\"actions\"><a href=\"%s&amp;before=%d\">%s</a></p>\n",
               seat_topic_path(visit, topic), ((ChatCopy *)copies->pdata[copies->len - 1])->number,
               worded(visit, "Older letters"));
    for (guint i = copies->len; i-- > 0;)
        markup_letter(visit, topic, copies->pdata[i],
                      first_unread ? copies->pdata[i] == first_unread : i == 0);
    if (first_unread)
        markup_read_form(visit, word, copies);
    if (before < G_MAXINT)
        markup(visit, "<p class=\"actions\"><a href=\"%s#latest\">%s</a></p>\n",
               seat_topic_path(visit, topic), worded(visit, "The latest letters"));
}

static void markup_writing(Visit *visit, const char *word, gboolean is_hypercast)
{
    begin_form(visit, "/letters", word);
    markup_key(visit);
    if (is_hypercast) {
        markup_field(visit, (FormField){"from_planet", worded(visit, "From your planet"),
                                        .hint = worded(visit, "Its name or its number.")});
        markup_field(visit, (FormField){"to_planet", worded(visit, "To the planet"),
                                        .hint = worded(visit, "Its owner and all who watch it get "
                                                              "the text. You are not told who.")});
    }
    markup_field(visit, (FormField){"text", worded(visit, "Your letter"), .type = "textarea"});
    markup_submit(visit, worded(visit, "Send"));
}

static void markup_way_to_treaty(Visit *visit, const Topic *topic)
{
    if (!correspondence_is_with_bot(visit->host, visit->player, topic))
        return;
    seat_markup_notice(visit, worded(visit,
                                     "The computer plays %s. It does not understand letters, but "
                                     "answers each treaty that you propose by the next turn.",
                                     topic->race));
    markup_button(
        visit, visit_keep(visit, g_strdup_printf("%s/treaties?with=%s", visit->base, topic->race)),
        worded(visit, "Propose a treaty"));
}

static void markup_conversation(Visit *visit, const Topic *topic, int before)
{
    g_autofree char *word = topic_word(topic);
    g_autoptr(GError) obstacle = NULL;

    markup_letters(visit, topic, word, before);
    markup_way_to_treaty(visit, topic);
    if (correspondence_check_open(visit->host, visit->player, topic, &obstacle))
        markup_writing(visit, word, topic->channel == CHAT_HYPERCAST);
    else if (obstacle)
        markup(visit, "<p class=\"notice sentence\">%s.</p>\n",
               visit_words(visit, error_cause(obstacle)));
}

gboolean seat_conversation(Visit *visit, const char *word, GError **error)
{
    Topic topic;
    int before = G_MAXINT;

    if (!topic_parse(visit->host, visit->player, word, &topic, error) ||
        !lookup_number(visit_query(visit, "before"), "before", 1, G_MAXINT, &before, error))
        return FALSE;
    seat_game_frame(visit, "letters", seat_topic_title(visit, &topic));
    markup_conversation(visit, &topic, before);
    return frame_end(visit);
}

gboolean seat_write(Visit *visit, G_GNUC_UNUSED GError **error)
{
    const char *word = visit_word(visit, "to");
    Writing writing = {visit_field(visit, "text"), visit_word(visit, "from_planet"),
                       visit_word(visit, "to_planet")};
    g_autoptr(GError) refusal = NULL;
    Topic topic;
    gboolean known = topic_parse(visit->host, visit->player, word, &topic, &refusal);

    if (known && correspondence_write(visit->host, visit->player, &topic, writing, &refusal))
        return respond_redirect(visit, "%s#latest", seat_topic_path(visit, &topic));
    seat_game_frame(visit, "letters",
                    known ? seat_topic_title(visit, &topic) : worded(visit, "Letters"));
    markup_error(visit, seat_refusal(visit, &refusal));
    markup_paragraph(visit, worded(visit, "Your letter has not been sent."));
    markup_writing(visit, word, known && topic.channel == CHAT_HYPERCAST);
    return frame_end(visit);
}

gboolean seat_mark_read(Visit *visit, GError **error)
{
    Topic topic;
    int first = 0, last = 0;

    if (!topic_parse(visit->host, visit->player, visit_word(visit, "to"), &topic, error) ||
        !lookup_number(visit_word(visit, "first"), "first", 1, G_MAXINT, &first, error) ||
        !lookup_number(visit_word(visit, "last"), "last", 1, G_MAXINT, &last, error))
        return FALSE;
    correspondence_mark_read(visit->host, visit->player, &topic, first, last);
    return respond_redirect(visit, "%s/letters", visit->base);
}
