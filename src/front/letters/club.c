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
    Message *text = message_of("Somebody has asked from this address to be a standby player of\n"
                               "Galaxy PLUS, who takes over a race that has lost its player.\n\n");

    message_add(text, game ? message_of("Game: %s\n", game) : message_of("Game: any\n"));
    exchange_send_code(exchange, sender, text, code);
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
    if (message_is_empty(things))
        return exchange_answer(
            exchange, message_of("nothing to withdraw"),
            message_of("Nothing was done: this address has no such application, seat in an open\n"
                       "game or place as a standby player. Write from the address that you\n"
                       "applied with. To leave a game that has started, give the command Q in\n"
                       "an order.\n"));
    if (!exchange_may_write(exchange, address))
        return TRUE;
    g_autofree char *code = withdrawal_issue_code(exchange->host, address, game);

    exchange_send_code(exchange, address,
                       message_of("Somebody has asked from this address to withdraw:\n\n%p",
                                  g_steal_pointer(&things)),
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
