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

gboolean request_confirm(Exchange *exchange, GError **error)
{
    const char *body = exchange->request->body;
    CodeKind kind;

    if (g_str_has_prefix(body + strspn(body, " \n"), AFTER_THE_CODE))
        return refuse(error, "that was our own letter sent back; put the line with the code alone "
                             "in a new one");
    g_autofree char *waiting = code_redeem(exchange->host, exchange->request->words[1],
                                           exchange->letter->sender, &kind, error);

    if (!waiting)
        return FALSE;
    if (kind == CODE_FOR_JOINING)
        return confirm_join(exchange, waiting, error);
    confirm_commands(exchange, waiting);
    return TRUE;
}
