/* Which letters a letter answers, and how a reply to it continues the thread. */
#include "in.h"

enum { MOST_REFERENCES = 10 };

/* "Re:", "AW[2]:", "Пересл.:", "Trả lời:", "[club] Fwd:" and "(fwd)". Every language has its own,
 * so any one word before a colon counts, and two if they are not ASCII. */
static const char REPLY_SUBJECT[] =
    "^(?:\\[[^]]*\\] ?)*[[( ]*"
    "(?:(?:[a-z]|[^ -~：]){1,16}|(?=[a-z ]*[^ -~：])[^ :：]{1,12} [^ :：]{1,12})"
    "\\.? ?(?:[[(^*]?\\d+[])]?)? ?[:：]|[[(](?:fwd?|re)[])]";

/* Never NULL. */
static GMimeReferences *ids_in(GMimeMessage *message, const char *name)
{
    const char *value = g_mime_object_get_header(GMIME_OBJECT(message), name);
    GMimeReferences *ids = g_mime_references_parse(NULL, value ? value : "");

    return ids ? ids : g_mime_references_new();
}

/* The first of the thread, the latest few, and the letter itself. */
static char *reply_references(GMimeReferences *ids, const char *own_id)
{
    int count = g_mime_references_length(ids);
    GString *out = g_string_new(NULL);

    for (int i = 0; i <= count; i++) {
        const char *id = i < count ? g_mime_references_get_message_id(ids, i) : own_id;
        if ((i == 0 || i > count + 1 - MOST_REFERENCES) && mime_id_is_safe(id))
            g_string_append_printf(out, "%s<%s>", out->len ? " " : "", id);
    }
    return g_string_free(out, out->len == 0);
}

/* Takes the ids. */
static void add_answered(Letter *letter, GMimeReferences *ids)
{
    for (int i = 0; i < g_mime_references_length(ids); i++)
        g_ptr_array_add(letter->answered, g_strdup(g_mime_references_get_message_id(ids, i)));
    g_mime_references_free(ids);
}

void thread_read(GMimeMessage *message, Letter *letter)
{
    const char *id = g_mime_message_get_message_id(message);
    GMimeReferences *thread = ids_in(message, "References");
    GMimeReferences *parents = ids_in(message, "In-Reply-To");

    letter->message_id = mime_id_is_safe(id) ? g_strdup(id) : NULL;
    letter->references =
        reply_references(g_mime_references_length(thread) ? thread : parents, letter->message_id);
    letter->answered = g_ptr_array_new_with_free_func(g_free);
    add_answered(letter, thread);
    add_answered(letter, parents);
    letter->reply = letter->answered->len || pattern_matches(REPLY_SUBJECT, letter->subject) ||
                    absence_in_subject(letter->subject);
}
