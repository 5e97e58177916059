#include "exchange.h"

#include "galaxy/base/address.h"
#include "galaxy/service/stand_ins.h"
#include "stray.h"

Thread exchange_thread(const Exchange *exchange)
{
    return (Thread){exchange->letter->message_id, exchange->letter->references};
}

static Message *below(Message *text, Message *paragraph)
{
    return text && paragraph ? message_plain("%p\n\n%p", text, paragraph) : text ? text : paragraph;
}

static Message *remark_on_lines(const Exchange *exchange)
{
    const Request *request = exchange->request;

    if (!exchange->player || !request || exchange->repeated || !requests_hold_commands(request))
        return NULL;
    const Player *player = exchange->player;
    g_autoptr(Message) remark =
        below(misplaced_remark(request), below(unread_remark(request, player->password),
                                               stray_remark(request, player->password)));

    if (!remark)
        return NULL;
    g_autoptr(GString) text = g_string_new(NULL);

    message_append(remark, post_language(exchange->host, player->seat), text);
    player_blank(exchange->host, player, text);
    return message_plain("%s", text->str);
}

Message *exchange_remark(const Exchange *exchange)
{
    Message *text = remark_on_lines(exchange);

    if (exchange->quoted && !exchange->repeated)
        text = below(text, message_of("Your letter also quoted a request that has come before. "
                                      "That was not\nrun again."));
    if (exchange->second)
        text = below(text, message_of("Your letter held a second request, which was NOT run. Send "
                                      "it in a\nletter of its own."));
    return text;
}

void exchange_post_code(Exchange *exchange, Post post, const char *code)
{
    Message *remark = exchange_remark(exchange);

    if (remark)
        say_plain(post.text, "\n%p\n", remark);
    post.thread = exchange_thread(exchange);
    post.secret |= code != NULL;
    if (exchange->screened && !post.seat) {
        screening_answer(exchange->host, post, code);
        return;
    }
    post.stand_in = exchange->player && post.seat ? exchange->player->stand_in : NULL;
    if (post.stand_in)
        stand_in_answer(exchange->host, post, exchange->letter->sender);
    else
        post_send(exchange->host, post);
    if (code)
        code_follow_letter(exchange->host, code);
}

void exchange_post(Exchange *exchange, Post post)
{
    exchange_post_code(exchange, post, NULL);
}

gboolean exchange_may_write(Exchange *exchange, const char *address)
{
    const Letter *letter = exchange->letter;
    g_autofree char *reader = address_mailbox(address), *sender = address_mailbox(letter->sender);
    AnswerSort sort = g_str_equal(reader, sender) ? exchange->sort : ANSWER_ANY;

    exchange->screened = TRUE;
    return screening_may_write(exchange->host, address, sort, letter->spam);
}

gboolean exchange_answer(Exchange *exchange, Message *subject, Message *text)
{
    const Player *player = exchange->player;
    const char *sender = exchange->letter->sender;

    if (player) {
        exchange_post(exchange, (Post){.seat = player->seat,
                                       .hosted = player->hosted,
                                       .subject = subject,
                                       .text = text,
                                       .blanked = player->password});
    } else if (exchange->proven || exchange_may_write(exchange, sender)) {
        exchange_post(exchange, (Post){.to = sender, .subject = subject, .text = text});
    } else {
        message_free(subject);
        message_free(text);
    }
    return TRUE;
}

void exchange_refuse(Exchange *exchange, const GError *error)
{
    const Player *player = exchange->player;
    const char *word = exchange->request->words[0];

    /* Without the cause, which may quote a password that nobody here knows for one. */
    host_log(exchange->host, "refused #%s from %s", word, exchange->letter->sender);
    if (player) {
        g_autoptr(GString) note = g_string_new(error->message);

        player_blank(exchange->host, player, note);
        host_note(exchange->host, player->hosted, player->seat->race, "#%s refused: %s", word,
                  note->str);
    }
    exchange_answer(exchange, message_of("#%s refused", word),
                    nothing_done(message_plain("%p%s", error_cause(error),
                                               g_str_has_suffix(error->message, "?") ? "" : ".")));
}
