/* The treaties that races have published. */
#include "words.h"

/* Of one game in one issue. */
enum { TREATIES_MAX = 10 };

/* Indented, so that the web page keeps its lines apart too. */
static void add_indented(Message *block, const Notice *notice, const Language *language)
{
    g_autoptr(Message) message = notice_message(notice);
    g_autofree char *text = message_text(message, language);
    g_auto(GStrv) lines = g_strsplit(text, "\n", -1);

    for (char **line = lines; *line; line++)
        say_plain(block, "%s  %s", message_is_empty(block) ? "" : "\n", *line);
}

/* Prints the one that begins at a place, and returns where the next begins. */
static guint print_treaty(const GArray *published, guint place, const Language *language,
                          GString *out)
{
    const Notice *head = notice_at(published, place);
    Message *block = message_new();

    times_paragraph(message_of("** %s make a treaty public **\n\n"
                               "%s have published a treaty with %s. The words after | are its "
                               "proposer's. The history is the server's, as %s know it.",
                               head->race, head->race, head->text, head->race),
                    language, out);
    while (++place < published->len && notice_at(published, place)->kind != NOTICE_TREATY)
        add_indented(block, notice_at(published, place), language);
    times_paragraph(block, language, out);
    return place;
}

int times_treaties(const GArray *published, const Language *language, GString *out)
{
    int count = 0;

    for (guint place = 0; published && place < published->len;)
        if (notice_at(published, place)->kind == NOTICE_TREATY && ++count <= TREATIES_MAX)
            place = print_treaty(published, place, language, out);
        else
            place++;
    if (count > TREATIES_MAX)
        times_paragraph(words_count(count - TREATIES_MAX,
                                    "The reports have %p more published treaty.",
                                    "The reports have %p more published treaties."),
                        language, out);
    return count;
}
