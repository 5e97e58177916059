/* #confirm: codes that prove who reads an address. */
#include "club.h"
#include "exchange.h"
#include "galaxy/service/own_seat.h"
#include "galaxy/service/stand_ins.h"

void exchange_send_code(Exchange *exchange, const char *to, Message *text, const char *code)
{
    exchange_post_code(exchange, confirming_letter(to, text, code), code);
}

gboolean request_confirm(Exchange *exchange, GError **error)
{
    const char *body = exchange->request->body;
    CodeKind kind;

    if (confirming_is_echo(body + strspn(body, " \n")))
        return refuse(error, "that was our own letter sent back; put the line with the code alone "
                             "in a new one");
    g_autofree char *waiting = code_redeem(exchange->host, exchange->request->words[1],
                                           exchange->letter->sender, &kind, error);

    if (!waiting)
        return FALSE;
    exchange->proven = TRUE;
    switch (kind) {
    case CODE_FOR_JOINING:
        return confirm_join(exchange, waiting, error);
    case CODE_FOR_STANDBY:
        return confirm_standby(exchange, waiting, error);
    case CODE_FOR_WITHDRAWAL:
        return confirm_withdrawal(exchange, waiting, error);
    case CODE_FOR_PASSWORD:
        return reset_confirm(exchange->host, waiting, error);
    case CODE_FOR_STAND_IN:
        return stand_in_confirm(exchange->host, waiting, error);
    case CODE_FOR_STOPPING:
        stop_confirm(exchange->host, waiting);
        break;
    case CODE_FOR_COMMANDS:
        confirm_commands(exchange, waiting);
    }
    return TRUE;
}
