#include "delivery_bundle.h"

#include "envelope.h"
#include "galaxy/store/sending.h"
#include "secret.h"

/* Encoding may triple a text, so a bundle also has at most a quarter of [send] letter_bytes. */
enum { BUNDLE_BYTES = 64000, MARK_LENGTH = 6 };

static gboolean may_join(const Queued *first, const Queued *letter)
{
    return letter->joinable && letter->id >= first->id && letter->seat == first->seat &&
           g_str_equal(letter->recipient, first->recipient);
}

gboolean bundle_is_possible(const GPtrArray *waiting, const Queued *first)
{
    if (!first->joinable)
        return FALSE;
    FOR_EACH (const Queued, letter, waiting)
        if (letter != first && may_join(first, letter))
            return TRUE;
    return FALSE;
}

/* No author can know the mark, and so none can pass a text off as another race's letter. */
static Message *bundle_text(const GPtrArray *texts)
{
    g_autofree char *mark = secret_capitals(MARK_LENGTH);
    Message *text = message_counted("Mail is scarce just now, so here are %u letters in one.\n"
                                    "Only a line with the mark %s begins a new one.\n",
                                    texts->len, texts->len, mark);

    for (guint i = 0; i < texts->len; i++) {
        g_autoptr(GString) words = g_string_new(texts->pdata[i]);

        /* Mail programs would hide all below the first as a signature. */
        g_string_replace(words, "\n-- \n", "\n", 0);
        say_plain(text, "\n===== %s %u/%u =====\n\n%s", mark, i + 1, texts->len, words->str);
    }
    return text;
}

static void replace_with_bundle(Host *host, const Queued *first, const GPtrArray *texts)
{
    g_autoptr(Seat) reader = sending_seat(host->store, first->seat);
    g_auto(Envelope) envelope = post_compose(
        host, (Post){.seat = reader,
                     .language = reader ? NULL : ENGLISH,
                     .to = first->recipient,
                     .subject = message_counted("%u letters in one", texts->len, texts->len),
                     .text = bundle_text(texts)});

    if (envelope.error) {
        store_fail(host->store, g_steal_pointer(&envelope.error));
        return;
    }
    const Composed *letter = envelope.letters->pdata[0];

    sending_replace(host->store, first->id,
                    &(Outgoing){.message_id = letter->message_id,
                                .subject = letter->subject,
                                .body = letter->body});
}

gboolean bundle_make(Host *host, GPtrArray *waiting, const Queued *first)
{
    g_autoptr(GPtrArray) texts = g_ptr_array_new_with_free_func(g_free);
    gsize size = 0, limit = MIN(BUNDLE_BYTES, host->config->send_bytes / 4);

    if (!bundle_is_possible(waiting, first))
        return FALSE;
    FOR_EACH (Queued, letter, waiting) {
        g_autofree char *words =
            may_join(first, letter) ? sending_words(host->store, letter->id) : NULL;

        if (!words)
            continue;
        size += strlen(words);
        if (size > limit)
            break;
        g_ptr_array_add(texts, g_steal_pointer(&words));
        letter->joinable = FALSE;
        if (letter != first)
            sending_drop(host->store, letter->id);
    }
    if (texts->len > 1)
        replace_with_bundle(host, first, texts);
    return texts->len > 1;
}
