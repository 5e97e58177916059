#include "galaxy/service/ordering.h"

#include "guards.h"
#include "internal.h"
#include "mailing.h"
#include "memories.h"
#include "ordering_parts.h"
#include "roll_call.h"
#include "situation.h"
#include "stand_in.h"
#include "stored.h"
#include "succession.h"
#include "treaty_letters.h"

static Receipt *run_now(Host *host, const Player *player, Submission given,
                        const StoredOrder *order, GError **error)
{
    HostedGame *hosted = player->hosted;
    Author author = {host, hosted, player->seat, given.address_page, player->stand_in};
    g_autoptr(Game) game = store_load_core(host->store, hosted);

    if (!game || !situation_check(host, player, game, given.situation, error))
        return NULL;
    g_autofree int *marks = treaty_marks(game);
    g_autoptr(Receipt) receipt =
        ordering_run(&author, game, order, host->config->limits.order, ORDER_RUN);

    if (!receipt)
        return NULL;
    if (receipt->new_password)
        receipt->stored = succession_lock_out(host, hosted, player->seat);
    store_change_position(host->store, hosted, game);
    store_journal(host->store, hosted, host->now, JOURNAL_ORDER, order->race,
                  receipt->result->journal->str);
    receipt->news = treaty_letters_compose(host, hosted, game, marks, order->race);
    if (given.shown)
        receipt->situation = situation_in(host, player, game);
    if (order_asks_for_state(receipt->result)) {
        if (!store_load_rest(host->store, hosted, game) ||
            (answer_needs_memory(receipt->result) &&
             !memories_load(host, hosted, game, order->race)))
            return NULL;
        receipt->snapshot = snapshot_take(g_steal_pointer(&game), order->race);
    }
    return g_steal_pointer(&receipt);
}

static gboolean check_acceptable(Host *host, const Player *player, int turn, int commands,
                                 GError **error)
{
    const Limits *limits = &host->config->limits;
    const HostedGame *hosted = player->hosted;

    if (!check_phase(hosted, IF_RUNNING, error))
        return FALSE;
    if (player->seat->dead)
        return refuse(error, "race %s has left the game", player->seat->name);
    if (turn < hosted->turn)
        return refuse(error, "this order for turn %d is late: it is now turn %d", turn,
                      hosted->turn);
    if (!stand_in_check_order(player, turn, error))
        return FALSE;
    if (commands > limits->commands)
        return refuse_limit(error, "an order may hold %d commands, and this one holds %d",
                            limits->commands, commands);
    if (turn - hosted->turn > limits->order.turns_ahead)
        return fail_counted(error, EX_DATAERR,
                            "it is now turn %d, and orders are stored at most %d turns ahead",
                            limits->order.turns_ahead, hosted->turn, limits->order.turns_ahead);
    int stored =
        turn > hosted->turn ? store_count_orders(host->store, hosted, player->seat->race) : -1;

    if (player->stand_in && stored >= (limits->stored_orders + 1) / 2)
        return refuse_limit(
            error, "a stand-in stores no order once the race has %d; the rest are the player's",
            (limits->stored_orders + 1) / 2);
    if (stored >= limits->stored_orders)
        return refuse_limit(
            error, "a race may have %d stored orders; the C command discards those of a turn",
            limits->stored_orders);
    return TRUE;
}

/* It borrows all its texts. */
static StoredOrder redacted_order(const Player *player, Submission order, char *text)
{
    return (StoredOrder){.race = player->seat->race,
                         .turn = order.turn,
                         .text = text,
                         .sender = (char *)order.sender,
                         .message_id = (char *)order.thread.message_id,
                         .stand_in = player->stand_in ? player->stand_in->id : 0};
}

static Receipt *run_or_store(Host *host, const Player *player, Submission order, GError **error)
{
    int commands = order_count_commands(order.text);

    if (!check_acceptable(host, player, order.turn, commands, error))
        return NULL;
    g_autofree char *text = stand_ins_redact(host, player, order.text, TRUE);
    StoredOrder redacted = redacted_order(player, order, text);

    return order.turn > player->hosted->turn
               ? ordering_store(host, player, order, &redacted, commands, error)
               : run_now(host, player, order, &redacted, error);
}

static Receipt *answered(Host *host, const Player *player, Submission order, Receipt *receipt)
{
    if (!receipt)
        return NULL;
    mailing_receipt(host, player->hosted, receipt, order);
    if (receipt->news)
        treaty_letters_queue(host, g_steal_pointer(&receipt->news));
    return receipt;
}

Receipt *ordering_give(Host *host, const Player *player, Submission order, GError **error)
{
    return answered(host, player, order, run_or_store(host, player, order, error));
}

static Receipt *give_below(Host *host, const Player *player, const char *line, Submission order,
                           GError **error)
{
    char *text = g_strconcat(line, order.text, NULL);

    order.text = text;
    Receipt *receipt = run_or_store(host, player, order, error);

    g_free(text);
    return answered(host, player, order, receipt);
}

Receipt *ordering_finish(Host *host, const Player *player, Submission order, GError **error)
{
    return give_below(host, player, "#finish\n", order, error);
}

Receipt *ordering_unfinish(Host *host, const Player *player, Submission order, GError **error)
{
    return give_below(host, player, "#unfinish\n", order, error);
}

Receipt *ordering_check(Host *host, const Player *player, Submission order, GError **error)
{
    if (!check_acceptable(host, player, order.turn, order_count_commands(order.text), error))
        return NULL;
    g_autoptr(Game) whole = ordering_load_whole(host, player);

    if (!whole || !situation_check(host, player, whole, order.situation, error))
        return NULL;
    g_autofree char *text = stand_ins_redact(host, player, order.text, FALSE);
    StoredOrder redacted = redacted_order(player, order, text);
    char *situation = order.shown ? situation_in(host, player, whole) : NULL;
    Receipt *receipt =
        ordering_try(host, player, g_steal_pointer(&whole), order, &redacted, ORDER_CHECKED);

    receipt->situation = situation;
    receipt->new_packer = receipt->seat->packing.packer != player->seat->packing.packer;
    if (receipt->result->list_stored)
        receipt->listing = stored_listing(host, player->hosted, player->seat, player->stand_in);
    if (player->seat->quit && !receipt->result->quit) {
        g_autoptr(Game) game = store_load_core(host->store, player->hosted);

        receipt->reprieve = game ? roll_call_reprieve(player->seat, game) : NO_REPRIEVE;
    }
    return answered(host, player, order, receipt);
}
