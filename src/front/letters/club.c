#include "club.h"

#include "galaxy/service/newspaper.h"
#include "galaxy/service/standby.h"
#include "galaxy/service/withdrawal.h"

gboolean request_standby(Exchange *exchange, GError **error)
{
    const char *sender = exchange->letter->sender, *game = exchange->request->words[1];

    if (!standby_check(exchange->host, sender, game, error))
        return FALSE;
    if (!exchange_may_write(exchange, sender))
        return TRUE;
    g_autofree char *code = standby_issue_code(exchange->host, sender, game);

    exchange_send_code(exchange, sender, confirming_describe_standby(game), code);
    return TRUE;
}

gboolean confirm_standby(Exchange *exchange, const char *waiting, GError **error)
{
    return standby_confirm(exchange->host, waiting, error);
}

gboolean request_withdraw(Exchange *exchange, GError **error)
{
    const char *game = exchange->request->words[1];
    g_autofree char *address = withdrawal_address(exchange->host, exchange->letter->sender, game);
    g_autoptr(Message) things = withdrawal_list(exchange->host, address, game, error);

    if (!things)
        return FALSE;
    if (message_is_empty(things)) {
        Post answer = confirming_nothing_to_withdraw(address);

        return exchange_answer(exchange, answer.subject, answer.text);
    }
    if (!exchange_may_write(exchange, address))
        return TRUE;
    g_autofree char *code = withdrawal_issue_code(exchange->host, address, game);

    exchange_send_code(exchange, address, confirming_describe_withdrawal(g_steal_pointer(&things)),
                       code);
    return TRUE;
}

gboolean confirm_withdrawal(Exchange *exchange, const char *waiting, G_GNUC_UNUSED GError **error)
{
    withdrawal_confirm(exchange->host, waiting);
    return TRUE;
}

gboolean unsubscribe_letter(Exchange *exchange)
{
    const Letter *letter = exchange->letter;

    if (!letter->fingerprint ||
        !newspaper_unsubscribe(exchange->host, letter->subject, letter->fingerprint))
        return FALSE;
    return !requests_any(exchange->host, letter);
}
