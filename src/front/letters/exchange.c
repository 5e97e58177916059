/* Logging in, and answering. */
#include "exchange.h"

#include "galaxy/base/text.h"

enum { REFUSALS_AN_HOUR = 5 };

void exchange_count_failure(Exchange *exchange)
{
    Host *host = exchange->host;
    int limit = host->config->limits.failed_logins;

    host_log(host, "failed login from %s", exchange->letter->sender);
    store_tally(host->store, "failed login", host->now);
    if (store_count(host->store, "failed login", host->now - HOUR) < limit ||
        !host_allows(host, "alert of failed logins", 1, HOUR))
        return;
    g_autofree char *text = g_strdup_printf(
        "%d logins have failed within an hour; somebody may be guessing passwords.\n"
        "The command 'log' shows the senders, and 'ban ADDRESS' shuts one out.\n",
        limit);

    host_tell_gm(host, "many failed logins", text);
}

gboolean exchange_login(Exchange *exchange, const char *game, const char *password)
{
    Store *store = exchange->host->store;
    g_autoptr(HostedGame) hosted = store_find_game(store, game);
    g_autofree char *hash = hosted ? password_hash(hosted->salt, password) : NULL;

    exchange->seat = hosted ? store_seat_by_password(store, hosted, hash) : NULL;
    if (!exchange->seat) {
        exchange_count_failure(exchange);
        return FALSE;
    }
    exchange->hosted = g_steal_pointer(&hosted);
    exchange->password = password;
    return TRUE;
}

gboolean exchange_within_rate(Exchange *exchange)
{
    int limit = exchange->host->config->limits.race_letters;
    g_autofree char *what = g_strdup_printf("letter of %" G_GINT64_FORMAT, exchange->seat->id);
    g_autofree char *refusal = g_strconcat("refusal of a ", what, NULL);

    if (host_allows(exchange->host, what, limit, HOUR))
        return TRUE;
    /* Answering every one would keep a runaway program going, and use up the send rate. */
    if (host_allows(exchange->host, refusal, REFUSALS_AN_HOUR, HOUR))
        exchange_refuse(exchange,
                        "a race may send %d letters an hour; send this one again later. Further "
                        "letters in this hour may get no answer",
                        limit);
    else
        host_log(exchange->host, "dropped a letter of %s in %s: too many within an hour",
                 exchange->seat->name, exchange->hosted->name);
    return FALSE;
}

void exchange_refuse_login(Exchange *exchange)
{
    exchange_answer(exchange, "login failed",
                    "Nothing was done: the game's name or the password is wrong.\n\n"
                    "Capital and small letters differ in both. Give the password alone,\n"
                    "without your race's name. If you have lost it, write to %s.\n",
                    exchange->host->config->gm_address);
}

gboolean exchange_may_write(Exchange *exchange, const char *address)
{
    Host *host = exchange->host;
    const Limits *limits = &host->config->limits;
    g_autofree char *lower = g_ascii_strdown(address, -1);
    g_autofree char *to_it = g_strconcat("answer to ", lower, NULL);

    if (store_count(host->store, to_it, host->now - HOUR) < limits->answers &&
        (!exchange->letter->spam ||
         host_allows(host, "answer to spam", limits->spam_answers, HOUR)) &&
        host_allows(host, "answer", limits->all_answers, HOUR)) {
        store_tally(host->store, to_it, host->now);
        return TRUE;
    }
    host_log(host, "no answer to %s: %s", address,
             exchange->letter->spam ? "the letter is flagged as spam" : "too many within an hour");
    return FALSE;
}

const char *exchange_remark(const Exchange *exchange)
{
    if (!exchange->request || !exchange->request->second)
        return NULL;
    return "Your letter held a second request, which was NOT run. Send it in a\nletter of its own.";
}

void exchange_send(Exchange *exchange, Draft draft, Secrecy secrecy)
{
    const char *remark = exchange_remark(exchange);
    g_autofree char *text =
        remark ? g_strconcat(draft.text, "\n", remark, "\n", NULL) : g_strdup(draft.text);

    draft.text = text;
    draft.in_reply_to = exchange->letter->message_id;
    draft.references = exchange->letter->references;
    host_send(exchange->host, draft, secrecy);
}

/* A text about a race's letter, fit to send or keep: it may quote the letter. */
G_GNUC_PRINTF(2, 0)
static char *without_password(const Exchange *exchange, const char *format, va_list arguments)
{
    GString *text = g_string_new(NULL);

    g_string_vprintf(text, format, arguments);
    if (exchange->password)
        text_blank(text, exchange->password);
    return g_string_free(text, FALSE);
}

void exchange_answer(Exchange *exchange, const char *subject, const char *format, ...)
{
    va_list arguments;

    va_start(arguments, format);
    g_autofree char *text = without_password(exchange, format, arguments);
    va_end(arguments);
    if (exchange->seat) {
        g_autofree char *whole = g_strdup_printf("%s: %s", exchange->hosted->name, subject);

        exchange_send(exchange,
                      (Draft){.to = exchange->seat->address,
                              .subject = whole,
                              .text = text,
                              .packing = exchange->seat->packing},
                      ORDINARY);
    } else if (exchange_may_write(exchange, exchange->letter->sender)) {
        exchange_send(exchange,
                      (Draft){.to = exchange->letter->sender, .subject = subject, .text = text},
                      ORDINARY);
    }
}

void exchange_refuse(Exchange *exchange, const char *format, ...)
{
    va_list arguments;

    va_start(arguments, format);
    g_autofree char *cause = without_password(exchange, format, arguments);
    va_end(arguments);
    g_autofree char *subject = g_strdup_printf("#%s refused", exchange->request->words[0]);

    if (exchange->seat)
        host_note(exchange->host, exchange->hosted, exchange->seat->race, "%s: %s", subject, cause);
    exchange_answer(exchange, subject, "Nothing was done.\n\nError: %s.\n", cause);
}
