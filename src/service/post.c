#include "galaxy/service/post.h"

#include "envelope.h"
#include "galaxy/mail/readdress.h"
#include "stand_in.h"

const Language *post_language(const Host *host, const Seat *seat)
{
    const Language *chosen = seat && !host->practice ? seat->language : host->asker;

    if (!chosen && seat)
        chosen = seat->game_language;
    return chosen ? chosen : language_find(host->config->language);
}

const Language *post_language_at(const Host *host, const char *address, const HostedGame *hosted)
{
    const Language *chosen = host->asker;

    if (!chosen && address)
        chosen = store_language_at(host->store, address);
    if (!chosen)
        chosen = hosted ? hosted->language : host->asked_game;
    return chosen ? chosen : language_find(host->config->language);
}

void post_send(Host *host, Post post)
{
    g_autoptr(GPtrArray) stand_ins = post.shared ? stand_ins_of(host, post.seat) : NULL;

    FOR_EACH (const StandIn, stand_in, stand_ins) {
        Post copy = post;

        copy.stand_in = stand_in;
        copy.subject =
            message_of("for the stand-in of %s: %p", post.seat->name, message_copy(post.subject));
        copy.text = message_plain("%p\n%p", message_copy(post.text), stand_in_footer(stand_in));
        post_queue(host, post_compose(host, copy), 0);
    }
    post_queue(host, post_compose(host, post), 0);
}

void post_tell(Host *host, const HostedGame *hosted, const Seat *seat, Message *subject,
               Message *text)
{
    post_send(host, (Post){.seat = seat, .hosted = hosted, .subject = subject, .text = text});
}

void post_tell_all(Host *host, const HostedGame *hosted, Message *subject, Message *text)
{
    post_to_all(host, hosted, POST_REPLY, subject, text);
}

void post_to_all(Host *host, const HostedGame *hosted, PostKind kind, Message *subject,
                 Message *text)
{
    g_autoptr(GPtrArray) seats = store_seats(host->store, hosted);

    FOR_EACH (const Seat, seat, seats)
        if (!seat->dead)
            post_send(host, (Post){.kind = kind,
                                   .shared = TRUE,
                                   .seat = seat,
                                   .hosted = hosted,
                                   .subject = message_copy(subject),
                                   .text = message_copy(text)});
    message_free(subject);
    message_free(text);
}

void post_tell_gm(Host *host, Message *subject, Message *text)
{
    post_send(host, (Post){.to = host->config->gm_address,
                           .language = ENGLISH,
                           .subject = subject,
                           .text = text});
}

void post_withdraw(Host *host, const Seat *seat)
{
    outbox_withdraw_seat(host->store, seat->id);
}

void post_withdraw_reports(Host *host, gint64 position)
{
    outbox_withdraw_reports(host->store, position);
}

void post_redirect(Host *host, const Seat *seat)
{
    g_autoptr(GArray) ids = outbox_of_seat(host->store, seat->id);

    FOR_EACH_IN (const gint64, id, ids) {
        g_autoptr(GBytes) body = outbox_body(host->store, *id);
        g_autoptr(GBytes) changed = body ? compose_readdress(body, seat->address) : NULL;

        if (changed)
            outbox_redirect(host->store, *id, seat->address, changed);
    }
}
