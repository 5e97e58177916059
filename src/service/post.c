#include "galaxy/service/post.h"

#include "galaxy/base/text.h"
#include "galaxy/store/outbox.h"
#include "internal.h"

const Language *post_language(G_GNUC_UNUSED const Seat *seat)
{
    return ENGLISH;
}

Envelope post_compose(const Host *host, Post post)
{
    const Language *language = post_language(post.seat);
    g_autoptr(Message) subject =
        post.hosted ? message_plain("%s: %p", post.hosted->name, post.subject) : post.subject;
    g_autoptr(Message) message = post.text;
    g_autoptr(GString) text = g_string_new(NULL);
    Envelope envelope = {.to = post.to || !post.seat ? post.to : post.seat->address,
                         .secret = post.secret};

    if (!envelope.to)
        return envelope;
    if (message)
        message_append(message, language, text);
    if (post.blanked)
        text_blank(text, post.blanked);
    envelope.subject = message_text(subject, language);
    envelope.body = compose(&(Draft){.from = host->config->address,
                                     .to = envelope.to,
                                     .subject = envelope.subject,
                                     .date = host->now,
                                     .in_reply_to = post.thread.message_id,
                                     .references = post.thread.references,
                                     .text = message ? text->str : post.worded,
                                     .packing = post.seat ? post.seat->packing : (Packing){0},
                                     .document = post.document,
                                     .extras = post.extras,
                                     .extra_count = post.extra_count},
                            &envelope.message_id, &envelope.error);
    return envelope;
}

void post_queue(Host *host, Envelope envelope, gint64 position)
{
    g_autofree char *subject = envelope.subject, *message_id = envelope.message_id;
    g_autoptr(GBytes) body = envelope.body;

    if (envelope.error)
        store_fail(host->store, envelope.error);
    else if (body)
        outbox_add(host->store, &(Outgoing){.recipient = envelope.to,
                                            .message_id = message_id,
                                            .subject = subject,
                                            .body = body,
                                            .time = host->now,
                                            .position = position,
                                            .secret = envelope.secret});
}

void post_send(Host *host, Post post)
{
    post_queue(host, post_compose(host, post), 0);
}

void post_tell(Host *host, const HostedGame *hosted, const Seat *seat, Message *subject,
               Message *text)
{
    post_send(host, (Post){.seat = seat, .hosted = hosted, .subject = subject, .text = text});
}

void post_tell_all(Host *host, const HostedGame *hosted, Message *subject, Message *text)
{
    g_autoptr(GPtrArray) seats = store_seats(host->store, hosted);

    FOR_EACH (const Seat, seat, seats)
        if (!seat->dead)
            post_tell(host, hosted, seat, message_copy(subject), message_copy(text));
    message_free(subject);
    message_free(text);
}

void post_tell_gm(Host *host, Message *subject, Message *text)
{
    post_send(host, (Post){.to = host->config->gm_address, .subject = subject, .text = text});
}
