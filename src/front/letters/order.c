/* #order, #check and #finish: for the present turn, a past one or a future one. */
#include "exchange.h"
#include "galaxy/service/desk.h"
#include "galaxy/service/play.h"

/* The turn that the first line names, or else the present one; -1 if the line has another form. */
static int named_turn(const Exchange *exchange)
{
    GStrv rest = exchange->request->words + 3;
    guint64 turn;

    if (!rest[0])
        return exchange->hosted->turn;
    if (g_ascii_strcasecmp(rest[0], "turn") != 0 || !rest[1] ||
        !g_ascii_string_to_unsigned(rest[1], 10, 0, G_MAXINT, &turn, NULL))
        return -1;
    return (int)turn;
}

static gboolean check_order(const Exchange *exchange, int turn, int commands, GError **error)
{
    const Limits *limits = &exchange->host->config->limits;
    const HostedGame *hosted = exchange->hosted;

    if (!play_check_running(hosted, error))
        return FALSE;
    if (exchange->seat->dead)
        return fail(error, EX_DATAERR, "race %s has left the game", exchange->seat->name);
    if (turn < hosted->turn)
        return fail(error, EX_DATAERR, "this order for turn %d is late: it is now turn %d", turn,
                    hosted->turn);
    if (commands > limits->commands)
        return fail(error, EX_DATAERR, "an order may hold %d commands, and this one holds %d",
                    limits->commands, commands);
    if (turn - hosted->turn > limits->order.turns_ahead)
        return fail(error, EX_DATAERR,
                    "it is now turn %d, and orders are stored at most %d turns ahead", hosted->turn,
                    limits->order.turns_ahead);
    if (turn > hosted->turn && store_count_orders(exchange->host->store, hosted,
                                                  exchange->seat->race) >= limits->stored_orders)
        return fail(error, EX_DATAERR,
                    "a race may have %d stored orders; the C command discards those of a turn",
                    limits->stored_orders);
    return TRUE;
}

static gboolean is_countermanded(const Race *race, int turn)
{
    for (guint i = 0; i < race->countermands->len; i++)
        if (g_array_index(race->countermands, int, i) == turn)
            return TRUE;
    return FALSE;
}

/* For the journal: an order that changes nothing now, but shows what was stored. */
static char *as_comments(const StoredOrder *order)
{
    GString *text = g_string_new(NULL);
    gboolean line_start = TRUE;

    g_string_printf(text, "# stored for turn %d:\n", order->turn);
    for (const char *at = order->text; *at; line_start = *at++ == '\n')
        g_string_append_c(line_start ? g_string_append(text, "#   ") : text, *at);
    return g_string_free(text, FALSE);
}

/* Everybody waits for a turn, so a race's orders for it may together be only as large as one. */
static gboolean fits_its_turn(const Exchange *exchange, const StoredOrder *order, int commands)
{
    const Limits *limits = &exchange->host->config->limits;
    OrdersSize stored =
        store_size_of_orders(exchange->host->store, exchange->hosted, order->race, order->turn);

    return stored.commands + commands <= limits->commands &&
           stored.bytes + (gint64)strlen(order->text) <= limits->letter.bytes;
}

static void store_for_later(Exchange *exchange, Game *game, const StoredOrder *order, int commands)
{
    Host *host = exchange->host;

    if (is_countermanded(&game->races[order->race], order->turn)) {
        exchange_refuse(
            exchange,
            "you have countermanded turn %d; send \"C %d\" again to have orders for it accepted",
            order->turn, order->turn);
        return;
    }
    if (!fits_its_turn(exchange, order, commands)) {
        exchange_refuse(exchange,
                        "your orders for turn %d may together hold %d commands in %d bytes; send "
                        "this one when that turn has begun",
                        order->turn, host->config->limits.commands,
                        host->config->limits.letter.bytes);
        return;
    }
    g_autofree char *subject = g_strdup_printf("order stored for turn %d", order->turn);
    g_autofree char *entry = as_comments(order);
    g_autofree gboolean *needs = order_needs(game, order->race, "");

    if (!store_load_groups(host->store, exchange->hosted, game, needs))
        return;
    /* Like any order, it ends the race's silence. */
    order_replay(game, order->race, "");
    store_change_position(host->store, exchange->hosted, game);
    store_journal(host->store, exchange->hosted, host->now, JOURNAL_ORDER, order->race, entry);
    store_add_order(host->store, exchange->hosted, order);
    exchange_answer(exchange, subject,
                    "Your order of %d command%s is stored for turn %d. It is now turn %d.\n\n"
                    "It runs as turn %d begins, and is checked and answered then. Commands\n"
                    "that should act in the coming turn need \"turn %d\", or no turn at all.\n",
                    commands, commands == 1 ? "" : "s", order->turn, game->turn, order->turn,
                    game->turn);
}

static Errand errand_of(const Exchange *exchange, const StoredOrder *order)
{
    return (Errand){.order = order,
                    .kind = JOURNAL_ORDER,
                    .references = exchange->letter->references,
                    .remark = exchange_remark(exchange)};
}

static void run_now(Exchange *exchange, Game *game, const StoredOrder *order)
{
    Host *host = exchange->host;
    Errand errand = errand_of(exchange, order);
    g_autoptr(OrderResult) result = desk_run(host, exchange->hosted, game, exchange->seat, &errand);

    if (!result)
        return;
    store_change_position(host->store, exchange->hosted, game);
    store_journal(host->store, exchange->hosted, host->now, JOURNAL_ORDER, order->race,
                  result->journal->str);
}

static void keep(Exchange *exchange, const StoredOrder *order, int commands)
{
    g_autoptr(Game) game = store_load_core(exchange->host->store, exchange->hosted);

    if (game && order->turn > game->turn)
        store_for_later(exchange, game, order, commands);
    else if (game)
        run_now(exchange, game, order);
}

static void only_check(Exchange *exchange, const StoredOrder *order, G_GNUC_UNUSED int commands)
{
    Errand errand = errand_of(exchange, order);

    desk_check(exchange->host, exchange->hosted, exchange->seat, &errand);
}

static void take_order(Exchange *exchange, const char *body,
                       void (*handle)(Exchange *, const StoredOrder *, int commands))
{
    g_autoptr(GError) cause = NULL;
    int commands = order_count_commands(body);
    g_autofree char *text = NULL;
    StoredOrder order = {.race = exchange->seat->race,
                         .turn = named_turn(exchange),
                         .sender = exchange->letter->sender,
                         .message_id = exchange->letter->message_id};

    if (order.turn < 0) {
        exchange_refuse_form(exchange);
    } else if (!check_order(exchange, order.turn, commands, &cause)) {
        exchange_refuse(exchange, "%s", cause->message);
    } else {
        order.text = text = order_redact(body, exchange->password);
        handle(exchange, &order, commands);
    }
}

void request_order(Exchange *exchange)
{
    take_order(exchange, exchange->request->body, keep);
}

void request_check(Exchange *exchange)
{
    take_order(exchange, exchange->request->body, only_check);
}

/* Commands that a player puts below #finish are meant to run, and must not be lost. */
void request_finish(Exchange *exchange)
{
    g_autofree char *body = g_strconcat("#finish\n", exchange->request->body, NULL);

    take_order(exchange, body, keep);
}
