/* A Post, put into words and composed, on its way into the outbox. */
#include "envelope.h"

#include "galaxy/base/address.h"
#include "galaxy/base/text.h"

static PostKind kind_of(const Host *host, const Post *post)
{
    if (post->kind != POST_REPLY)
        return post->kind;
    if (post->seat)
        return post->secret ? POST_NOTICE : POST_REPLY;
    return address_equal(post->to, host->config->gm_address) ? POST_GM : POST_REPLY;
}

static const Language *language_of(const Host *host, const Post *post)
{
    if (post->language)
        return post->language;
    return post->seat ? post_language(host, post->seat)
                      : post_language_at(host, post->to, post->hosted);
}

static Draft draft_of(const Host *host, const Post *post, const Language *language)
{
    return (Draft){.from = host->config->address,
                   .date = host->now,
                   .language = language,
                   .in_reply_to = post->thread.message_id,
                   .references = post->thread.references,
                   .text = post->worded,
                   .packing = post->seat ? post->seat->packing : (Packing){0},
                   .document = post->document,
                   .extras = post->extras,
                   .extra_count = post->extra_count,
                   .unsubscribe = post->unsubscribe,
                   .size_limit = host->config->send_bytes};
}

static const char *recipient_of(const Post *post)
{
    if (post->to || !post->seat)
        return post->to;
    if (post->stand_in)
        return post->stand_in->confirmed ? post->stand_in->address : NULL;
    return post->seat->address;
}

Envelope post_compose(const Host *host, Post post)
{
    const Language *language = language_of(host, &post);
    g_autoptr(Message) subject =
        post.hosted ? message_plain("%s: %p", post.hosted->name, post.subject) : post.subject;
    g_autoptr(Message) message = post.text;
    Envelope envelope = {.kind = kind_of(host, &post),
                         .seat = post.seat && !post.stand_in ? post.seat->id : 0,
                         .stand_in = post.stand_in ? post.stand_in->id : 0,
                         .secret = post.secret,
                         .recipient = g_strdup(recipient_of(&post))};

    if (!envelope.recipient || host->practice)
        return envelope;
    g_autoptr(GString) text = g_string_new(NULL);
    g_autofree char *title = message_text(subject, language);
    Draft draft = draft_of(host, &post, language);

    if (message) {
        message_append(message, language, text);
        if (post.blanked)
            text_blank(text, post.blanked);
        draft.text = text->str;
    }
    draft.to = envelope.recipient;
    draft.subject = title;
    envelope.letters = compose_letters(&draft, &envelope.error);
    if (post.kind == POST_CHAT && message && !post.secret)
        envelope.words = g_strdup(text->str);
    return envelope;
}

void post_queue(Host *host, Envelope envelope, gint64 position)
{
    if (envelope.error)
        store_fail(host->store, g_steal_pointer(&envelope.error));
    FOR_EACH (const Composed, letter, envelope.letters)
        outbox_add(host->store,
                   &(Outgoing){.kind = position ? POST_REPORT : envelope.kind,
                               .seat = envelope.seat,
                               .stand_in = envelope.stand_in,
                               .recipient = envelope.recipient,
                               .message_id = letter->message_id,
                               .subject = letter->subject,
                               .body = letter->body,
                               .words = envelope.letters->len == 1 ? envelope.words : NULL,
                               .time = host->now,
                               .position = position,
                               .secret = envelope.secret});
    envelope_clear(&envelope);
}

Envelope envelope_copy(const Envelope *envelope)
{
    Envelope copy = *envelope;

    copy.recipient = g_strdup(envelope->recipient);
    copy.words = g_strdup(envelope->words);
    copy.letters = envelope->letters ? g_ptr_array_ref(envelope->letters) : NULL;
    copy.error = envelope->error ? g_error_copy(envelope->error) : NULL;
    return copy;
}

gsize envelope_size(const Envelope *envelope)
{
    gsize size = 0;

    FOR_EACH (const Composed, letter, envelope->letters)
        size += g_bytes_get_size(letter->body);
    return size;
}

void envelope_clear(Envelope *envelope)
{
    g_clear_pointer(&envelope->recipient, g_free);
    g_clear_pointer(&envelope->words, g_free);
    g_clear_pointer(&envelope->letters, g_ptr_array_unref);
    g_clear_error(&envelope->error);
}
