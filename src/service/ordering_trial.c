/* Trying an order, and storing one for a later turn. */
#include "galaxy/engine/plan.h"
#include "internal.h"
#include "ordering_parts.h"
#include "roll_call.h"
#include "situation.h"
#include "stand_in.h"
#include "stored.h"

/* An order for a later turn may use the names that earlier ones give. They get a tenth of an
 * order's limits, so that the two trials take little longer than one. */
static void try_earlier_names(Host *host, const HostedGame *hosted, const StoredOrder *order,
                              Snapshot *snapshot, OrderContext context)
{
    g_autofree char *naming =
        stored_naming(host, hosted, order->race, order->turn, host->config->limits.commands / 10);

    context.limits.merges /= 10;
    if (*naming)
        order_result_free(snapshot_try(snapshot, naming, context));
}

Game *ordering_load_whole(Host *host, const Player *player)
{
    return store_load(host->store, player->hosted, player->hosted->position, AS_LEFT);
}

Receipt *ordering_try(Host *host, const Player *player, Game *game, Submission given,
                      const StoredOrder *order, OrderFate fate)
{
    Snapshot *snapshot = snapshot_take(game, order->race);
    Receipt *receipt = receipt_new(fate, order->turn, 0);
    gboolean away = race_plan(&game->races[order->race], PLAN_AWAY, NO_PLANET) != NULL;
    g_autofree char *acting = away ? order_public(order->text) : NULL;
    /* A check that only looks shows the race as it is. */
    OrderContext context = {.keeps_away = acting && !*acting,
                            .seat = ordering_copy_seat(player->seat),
                            .sender = order->sender,
                            .address_page = given.address_page,
                            .limits = host->config->limits.order,
                            .ahead = order->turn - player->hosted->turn,
                            .stand_in = player->stand_in,
                            .stand_ins = ordering_count_stand_ins(host, player->seat),
                            .mails_nothing = host->practice != NULL};

    receipt->stand_in = stand_in_copy(player->stand_in);
    receipt->ends_absence = away;
    if (context.ahead)
        try_earlier_names(host, player->hosted, order, snapshot, context);
    receipt->snapshot = snapshot;
    receipt->seat = context.seat;
    receipt->result = snapshot_try(snapshot, order->text, context);
    receipt->commands = receipt->result->commands;
    receipt->finished = player->seat->finished_turn == player->hosted->turn;
    /* The receipt goes to no new address. */
    g_free(receipt->seat->address);
    receipt->seat->address = g_strdup(player->seat->address);
    return receipt;
}

/* ---- Storing ---- */

static gboolean check_storable(Host *host, const HostedGame *hosted, const Game *game,
                               const StoredOrder *order, int commands, GError **error)
{
    const Limits *limits = &host->config->limits;

    FOR_EACH_IN (const int, turn, game->races[order->race].countermands)
        if (*turn == order->turn)
            return refuse(error,
                          "you have countermanded turn %d; to have orders for it accepted, first "
                          "send \"C %d\" again, in an order that names no turn",
                          order->turn, order->turn);
    OrdersSize stored = store_size_of_orders(host->store, hosted, order->race, order->turn);

    /* Everybody waits for a turn, so a race's orders for it may only add up to the size of one. */
    if (stored.commands + commands > limits->commands ||
        stored.bytes + (gint64)strlen(order->text) > limits->letter.bytes)
        return fail_counted(
            error, EX_DATAERR,
            "your orders for turn %d may together hold %d commands in %d bytes; send this "
            "one when that turn has begun",
            limits->commands, order->turn, limits->commands, limits->letter.bytes);
    return TRUE;
}

Receipt *ordering_store(Host *host, const Player *player, Submission given,
                        const StoredOrder *order, int commands, GError **error)
{
    HostedGame *hosted = player->hosted;
    Seat *seat = player->seat;
    g_autoptr(Game) game = store_load_core(host->store, hosted);

    if (!game || !situation_check(host, player, game, given.situation, error) ||
        !check_storable(host, hosted, game, order, commands, error))
        return NULL;
    g_autofree gboolean *needs = order_needs(game, order->race, "");
    g_autofree char *entry = stored_entry(order->turn, commands);
    Game *whole = store_load_groups(host->store, hosted, game, needs)
                      ? ordering_load_whole(host, player)
                      : NULL;

    if (!whole)
        return NULL;
    Receipt *receipt = ordering_try(host, player, whole, given, order, ORDER_STORED);

    receipt->seat->packing = seat->packing;
    receipt->seat->language = seat->language;
    receipt->commands_before =
        (int)store_size_of_orders(host->store, hosted, order->race, order->turn).commands;
    receipt->reprieve = roll_call_reprieve(seat, game);
    /* Like any order, it ends the race's silence and its @ AWAY, and takes a Q back. */
    if (seat->quit) {
        seat->quit = FALSE;
        store_save_seat(host->store, seat);
    }
    g_autoptr(OrderResult) sign_of_life =
        order_run(game, order->race, "", &(OrderContext){.limits = host->config->limits.order});

    receipt->ends_absence = sign_of_life->came_back;
    store_change_position(host->store, hosted, game);
    store_journal(
        host->store, hosted, host->now, JOURNAL_ORDER, order->race,
        stand_in_sign(g_string_prepend(sign_of_life->journal, entry), player->stand_in)->str);
    store_add_order(host->store, hosted, order);
    if (given.shown)
        receipt->situation = situation_in(host, player, game);
    if (receipt->result->list_stored)
        receipt->listing = stored_listing(host, hosted, seat, player->stand_in);
    return receipt;
}
