#include "galaxy/service/post.h"

static void post_words(Host *host, Draft draft, Message *subject, Message *text)
{
    g_autofree char *subject_words = message_text(subject, ENGLISH);
    g_autofree char *text_words = message_text(text, ENGLISH);

    draft.subject = subject_words;
    draft.text = text_words;
    host_send(host, draft, ORDINARY);
    message_free(subject);
    message_free(text);
}

void post_tell(Host *host, const HostedGame *hosted, const Seat *seat, Message *subject,
               Message *text)
{
    post_words(host, (Draft){.to = seat->address, .packing = seat->packing},
               message_plain("%s: %p", hosted->name, subject), text);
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
    post_words(host, (Draft){.to = host->config->gm_address}, subject, text);
}
