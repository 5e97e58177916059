/* #order, #check, #finish and #unfinish. */
#include "exchange.h"
#include "galaxy/service/ordering.h"

/* The turn that the first line names, or else the present one; -1 if the line has another form. */
static int named_turn(const Exchange *exchange)
{
    GStrv rest = exchange->request->words + 3;
    guint64 turn;

    if (!rest[0])
        return exchange->player->hosted->turn;
    if (g_ascii_strcasecmp(rest[0], "turn") != 0 || !rest[1] ||
        !g_ascii_string_to_unsigned(rest[1], 10, 0, G_MAXINT, &turn, NULL))
        return -1;
    return (int)turn;
}

static gboolean submit(Exchange *exchange, OrderService *service, GError **error)
{
    g_autoptr(Message) remark = exchange_remark(exchange);
    Submission order = {.turn = named_turn(exchange),
                        .text = exchange->request->body,
                        .sender = exchange->letter->sender,
                        .thread = exchange_thread(exchange),
                        .remark = remark};

    if (order.turn < 0)
        return refuse_form(exchange, error);
    g_autoptr(Receipt) receipt = service(exchange->host, exchange->player, order, error);

    return receipt != NULL;
}

gboolean request_order(Exchange *exchange, GError **error)
{
    return submit(exchange, ordering_give, error);
}

gboolean request_check(Exchange *exchange, GError **error)
{
    return submit(exchange, ordering_check, error);
}

gboolean request_finish(Exchange *exchange, GError **error)
{
    return submit(exchange, ordering_finish, error);
}

gboolean request_unfinish(Exchange *exchange, GError **error)
{
    return submit(exchange, ordering_unfinish, error);
}
