/* #confirm: codes that prove who reads an address. */
#include "exchange.h"

/* Follows the #confirm line in our letter. A reply that has it there too is a robot's echo, so it
 * is the same in every language. */
#define AFTER_THE_CODE "The code works once, for two days."

void exchange_send_code(Exchange *exchange, const char *to, Message *text, const char *code)
{
    say_plain(text, "\n%p\n\n#confirm %s\n\n" AFTER_THE_CODE " %p\n",
              message_of("To go ahead, reply with this line at the top:"), code,
              message_of("If you did not ask for this,\ndo nothing."));
    exchange_post(
        exchange,
        (Post){.to = to, .subject = message_of("please confirm"), .text = text, .secret = TRUE});
}

void request_confirm(Exchange *exchange)
{
    const char *body = exchange->request->body;
    g_autoptr(GError) cause = NULL;
    CodeKind kind;

    if (g_str_has_prefix(body + strspn(body, " \n"), AFTER_THE_CODE)) {
        exchange_refuse(exchange, message_of("that was our own letter sent back; put the line with "
                                             "the code alone in a new one"));
        return;
    }
    g_autofree char *waiting = code_redeem(exchange->host, exchange->request->words[1],
                                           exchange->letter->sender, &kind, &cause);

    if (!waiting)
        exchange_fail(exchange, cause);
    else if (kind == CODE_FOR_JOINING)
        confirm_join(exchange, waiting);
    else
        confirm_commands(exchange, waiting);
}
