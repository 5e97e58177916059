#include "galaxy/service/post.h"

#include "galaxy/base/text.h"
#include "galaxy/store/outbox.h"

const Language *post_language(G_GNUC_UNUSED const Seat *seat)
{
    return ENGLISH;
}

static void queue(Host *host, const Draft *draft, gboolean secret)
{
    GError *error = NULL;
    g_autofree char *message_id = NULL;
    g_autoptr(GBytes) body = compose(draft, &message_id, &error);

    if (!body) {
        store_fail(host->store, error);
        return;
    }
    outbox_add(host->store, &(Outgoing){.recipient = draft->to,
                                        .message_id = message_id,
                                        .subject = draft->subject,
                                        .body = body,
                                        .time = host->now,
                                        .secret = secret});
}

void post_send(Host *host, Post post)
{
    const Language *language = post_language(post.seat);
    const char *to = post.to || !post.seat ? post.to : post.seat->address;
    g_autoptr(Message) subject_message = post.subject, text_message = post.text;
    g_autoptr(GString) subject = g_string_new(NULL), text = g_string_new(NULL);

    if (post.hosted)
        g_string_printf(subject, "%s: ", post.hosted->name);
    message_append(subject_message, language, subject);
    if (text_message)
        message_append(text_message, language, text);
    if (post.blanked)
        text_blank(text, post.blanked);
    if (!to)
        return;
    queue(host,
          &(Draft){.from = host->config->address,
                   .to = to,
                   .subject = subject->str,
                   .date = host->now,
                   .in_reply_to = post.thread.message_id,
                   .references = post.thread.references,
                   .text = text_message ? text->str : post.worded,
                   .packing = post.seat ? post.seat->packing : (Packing){0},
                   .document = post.document,
                   .extras = post.extras,
                   .extra_count = post.extra_count},
          post.secret);
}

void post_tell(Host *host, const HostedGame *hosted, const Seat *seat, Message *subject,
               Message *text)
{
    post_send(host, (Post){.seat = seat, .hosted = hosted, .subject = subject, .text = text});
}

void post_tell_all(Host *host, const HostedGame *hosted, Message *subject, Message *text)
{
    g_autoptr(GPtrArray) seats = store_seats(host->store, hosted);

    for (guint i = 0; i < seats->len; i++)
        if (!((Seat *)seats->pdata[i])->dead)
            post_tell(host, hosted, seats->pdata[i], message_copy(subject), message_copy(text));
    message_free(subject);
    message_free(text);
}

void post_tell_gm(Host *host, Message *subject, Message *text)
{
    post_send(host, (Post){.to = host->config->gm_address, .subject = subject, .text = text});
}
