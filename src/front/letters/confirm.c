/* Codes that prove who reads an address. */
#include "exchange.h"
#include "galaxy/service/secret.h"

#include <string.h>

/* Follows the #confirm line in our letter. A reply that has it there too is a robot's echo. */
#define AFTER_THE_CODE "The code works once, for two days."

void exchange_send_code(Exchange *exchange, const char *to, const char *text, ConfirmKind kind,
                        const char *waiting)
{
    g_autofree char *tagged = g_strdup_printf("%c%s", kind, waiting);
    g_autofree char *code = code_issue(exchange->host, tagged);
    g_autofree char *whole = g_strdup_printf(
        "%s\nTo go ahead, reply with this line at the top:\n\n#confirm %s\n\n" AFTER_THE_CODE
        " If you did not ask for this,\ndo nothing.\n",
        text, code);

    exchange_send(exchange, (Draft){.to = to, .subject = "please confirm", .text = whole}, SECRET);
}

void request_confirm(Exchange *exchange)
{
    const char *body = exchange->request->body;

    if (g_str_has_prefix(body + strspn(body, " \n"), AFTER_THE_CODE)) {
        exchange_refuse(
            exchange,
            "that was our own letter sent back; put the line with the code alone in a new one");
        return;
    }
    g_autofree char *waiting = code_redeem(exchange->host, exchange->request->words[1]);

    if (!waiting) {
        exchange_count_failure(exchange);
        exchange_refuse(exchange, "that code is wrong, used or more than two days old");
    } else if (waiting[0] == CONFIRM_JOIN) {
        confirm_join(exchange, waiting + 1);
    } else {
        confirm_commands(exchange, waiting + 1);
    }
}
