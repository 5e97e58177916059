#include "galaxy/base/address.h"
#include "in.h"

#include <string.h>

enum { LONGEST_ENVELOPE = 1000 };

/* The sender in an mbox "From " line, which GMime would skip without showing; or NULL. */
static char *envelope_sender(GBytes *raw)
{
    gsize size;
    const char *bytes = g_bytes_get_data(raw, &size);
    g_autofree char *top = g_strndup(size ? bytes : "", MIN(size, LONGEST_ENVELOPE));

    if (!g_str_has_prefix(top, "From "))
        return NULL;
    const char *sender = top + strlen("From ");
    return g_strndup(sender, strcspn(sender, " \t\r\n"));
}

static const char *field(GMimeMessage *message, const char *name)
{
    const char *value = g_mime_object_get_header(GMIME_OBJECT(message), name);

    return value ? value : "";
}

/* With its NUL, so that two lists of strings never run together alike. */
static void add_to_sum(GChecksum *sum, const char *text)
{
    g_checksum_update(sum, (const guchar *)text, (gssize)strlen(text) + 1);
}

static char *fingerprint(GMimeMessage *message, const GPtrArray *texts)
{
    g_autoptr(GChecksum) sum = g_checksum_new(G_CHECKSUM_SHA256);
    const char *id = field(message, "Message-ID");

    add_to_sum(sum, id);
    if (!*id) {
        add_to_sum(sum, field(message, "Date"));
        add_to_sum(sum, field(message, "From"));
    }
    /* A mailbox adds blank lines at the end, and a '>' before a line that starts with "From ". */
    FOR_EACH (const char, cursor, texts) {
        g_autoptr(GString) words = g_string_new(NULL);
        for (Line line; line_next(&cursor, &line);) {
            gsize escape = line_starts(line, ">From ");
            if (line.length)
                line_append(words, (Line){line.start + escape, line.length - escape});
        }
        add_to_sum(sum, words->str);
    }
    return g_strdup(g_checksum_get_string(sum));
}

/* A byte of another charset may take three in UTF-8, and so would all that is made of the text. */
static void limit_texts(Letter *letter, const LetterLimits *limits)
{
    for (guint i = 0; i < letter->texts->len; i++) {
        if (strlen(letter->texts->pdata[i]) <= (gsize)limits->bytes)
            continue;
        letter->unreadable = message_plural("The letter's text is larger than %d byte in UTF-8.",
                                            "The letter's text is larger than %d bytes in UTF-8.",
                                            limits->bytes, limits->bytes);
        g_ptr_array_set_size(letter->texts, 0);
    }
}

static void read_texts(GMimeMessage *message, Fallback *fallback, Letter *letter)
{
    parts_read(message, fallback, letter);
    letter->robot = absence_likely_cause(letter);
    if (letter->robot)
        g_ptr_array_set_size(letter->texts, 0);
}

static Letter *parse(GBytes *raw, Charset charset, const char *own_address,
                     const LetterLimits *limits)
{
    Letter *letter = g_new0(Letter, 1);
    Fallback fallback = {.charset = charset};

    mime_init();
    g_autoptr(GMimeMessage) message = mime_parse(prune_letter(raw, limits, &letter->unreadable));
    g_autofree char *envelope = envelope_sender(raw);
    const char *author = author_address(message);

    letter->sender = author ? address_canonical(author) : NULL;
    letter->subject = plain_one_line(field(message, "Subject"));
    thread_read(message, letter);
    letter->spam = robot_flagged_spam(message);
    letter->robot = robot_cause(message, envelope, own_address);
    if (!letter->robot)
        letter->robot = absence_cause(letter->subject, letter->sender);
    letter->quoted_ids = g_ptr_array_new_with_free_func(g_free);
    letter->texts = g_ptr_array_new_with_free_func(g_free);
    if (letter->robot)
        bounce_read(message, letter);
    else if (!letter->unreadable)
        read_texts(message, &fallback, letter);
    limit_texts(letter, limits);
    letter->bodies = MIN(letter->bodies, letter->texts->len);
    letter->unlabelled = fallback.needed ? g_bytes_ref(raw) : NULL;
    letter->fingerprint = fingerprint(message, letter->texts);
    return letter;
}

Letter *letter_parse(GBytes *raw, const char *own_address, const LetterLimits *limits)
{
    return parse(raw, CHARSET_UTF8, own_address, limits);
}

Letter *letter_parse_again(const Letter *letter, Charset charset, const char *own_address,
                           const LetterLimits *limits)
{
    return parse(letter->unlabelled, charset, own_address, limits);
}

void letter_free(Letter *letter)
{
    if (!letter)
        return;
    g_free(letter->sender);
    g_free(letter->subject);
    g_free(letter->message_id);
    g_free(letter->references);
    g_free(letter->fingerprint);
    g_ptr_array_unref(letter->answered);
    g_clear_pointer(&letter->unlabelled, g_bytes_unref);
    g_ptr_array_unref(letter->quoted_ids);
    g_free(letter->bounce_cause);
    message_free(letter->unreadable);
    g_ptr_array_unref(letter->texts);
    g_free(letter);
}
