/* Whether a letter is dropped, refused or handed to its request, in one transaction. */
#include "club.h"
#include "exchange.h"
#include "galaxy/service/delivery.h"
#include "galaxy/service/joining.h"
#include "request_language.h"

static void log_drop(Host *host, const Letter *letter, const char *cause)
{
    host_log(host, "dropped a letter from %s: %s", letter->sender ? letter->sender : "nobody",
             cause);
}

static void refuse_subject(Exchange *exchange)
{
    Host *host = exchange->host;
    const char *word = exchange->request->words[0];

    host_log(host, "refused #%s from %s: the subject lacks GALAXY PLUS", word,
             exchange->letter->sender);
    if (!requests_identify(exchange))
        return;
    if (exchange->player)
        host_note(host, exchange->player->hosted, exchange->player->seat->race,
                  "#%s refused: the subject lacks GALAXY PLUS", word);
    exchange_answer(exchange, message_of("wrong subject"),
                    message_of("Nothing was done: the subject of a letter must contain the "
                               "words\nGALAXY PLUS. Please send it again with them.\n"));
}

static void refuse_unreadable(Exchange *exchange)
{
    const Letter *letter = exchange->letter;
    g_autofree char *why = message_text(letter->unreadable, ENGLISH);

    host_log(exchange->host, "refused a letter from %s: %s", letter->sender, why);
    exchange_answer(exchange, message_of("letter refused"),
                    nothing_done(message_copy(letter->unreadable)));
}

static gboolean is_for_us(const Exchange *exchange)
{
    return !exchange->host->config->require_subject ||
           strcasestr(exchange->letter->subject, "GALAXY PLUS") ||
           (exchange->request && requests_take_any_subject(exchange->request));
}

static void answer(Exchange *exchange)
{
    Host *host = exchange->host;
    const Letter *letter = exchange->letter;

    if (unsubscribe_letter(exchange))
        return;
    const char *cause = letter->robot
                            ? letter->robot
                            : screening_cause_to_drop(host, letter->sender, letter->fingerprint);

    if (cause) {
        log_drop(host, letter, cause);
        return;
    }
    if (!exchange->candidates)
        requests_read(exchange);
    if (exchange->candidates->len)
        repeat_choose(exchange);
    if (exchange->request)
        request_take_language(host, exchange->request);
    gboolean for_us = is_for_us(exchange);
    g_autoptr(GError) refusal = NULL;

    if (!for_us && !exchange->request)
        log_drop(host, letter, "neither the subject nor a request");
    else if (!for_us)
        refuse_subject(exchange);
    else if (exchange->letter->unreadable)
        refuse_unreadable(exchange);
    else if (!exchange->request)
        request_missing(exchange);
    else if (!requests_dispatch(exchange, &refusal) && refusal)
        exchange_refuse(exchange, refusal);
}

static void forget_languages(Host *host)
{
    host->asker = host->asked_game = NULL;
}

/* Of an earlier pass, only what was read and the slow hash are kept. */
static void answer_afresh(Exchange *exchange)
{
    g_clear_pointer(&exchange->player, player_free);
    *exchange = (Exchange){.host = exchange->host,
                           .letter = exchange->letter,
                           .recoded = exchange->recoded,
                           .candidates = exchange->candidates,
                           .team_hash = exchange->team_hash};
    forget_languages(exchange->host);
    host_begin_pass(exchange->host);
    answer(exchange);
}

/* A slow hash is made only for a letter that has got as far as needing it, and while nobody waits
 * for the database. The letter then starts over. */
gboolean exchange_letter(Host *host, const Letter *letter, GError **error)
{
    Exchange exchange = {.host = host, .letter = letter};

    do {
        answer_afresh(&exchange);
        if (exchange.needs_team_hash) {
            GStrv words = exchange.request->words;

            host_abort(host, NULL);
            exchange.team_hash = joining_hash_team_password(host, words[1], words[3]);
            answer_afresh(&exchange);
        }
        if (letter->robot)
            delivery_bounced(host, letter->quoted_ids, letter->bounce_cause);
    } while (host_repeat(host, NULL));
    g_clear_pointer(&exchange.player, player_free);
    g_clear_pointer(&exchange.candidates, g_ptr_array_unref);
    forget_languages(host);
    letter_free(exchange.recoded);
    g_free(exchange.team_hash);
    return host_commit(host, error);
}
