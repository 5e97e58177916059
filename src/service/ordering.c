#include "galaxy/service/ordering.h"

#include "answers.h"
#include "galaxy/base/address.h"
#include "galaxy/engine/plan.h"
#include "galaxy/engine/turn.h"
#include "galaxy/store/stand_ins.h"
#include "guards.h"
#include "internal.h"
#include "mailing.h"
#include "memories.h"
#include "moving.h"
#include "roll_call.h"
#include "roster.h"
#include "situation.h"
#include "stand_in.h"
#include "stored.h"
#include "succession.h"
#include "treaty_letters.h"

/* Of a race's stored orders for one turn, so many get their Z or F answered. */
enum { STATES_A_TURN = 3 };

static Receipt *receipt_new(OrderFate fate, int turn, int commands)
{
    Receipt *receipt = g_new(Receipt, 1);

    *receipt = (Receipt){.fate = fate, .turn = turn, .commands = commands};
    return receipt;
}

static Seat *copy_without_secrets(const Seat *seat)
{
    Seat *copy = g_memdup2(seat, sizeof *seat);

    copy->address = g_strdup(seat->address);
    copy->password_hash = copy->team_hash = copy->application = NULL;
    return copy;
}

/* ---- Running an order, with all that it asks of the host ---- */

/* Whose order it is. */
typedef struct {
    Host *host;
    const HostedGame *hosted;
    Seat *seat;
    const char *address_page; /* as in a Submission */
    const StandIn *stand_in;  /* NULL for the seat's own player */
} Author;

static gboolean conference_exists(const char *name, void *data)
{
    const Author *author = data;

    return store_others_subscribe(author->host->store, name, author->seat);
}

static Message *address_refusal(const char *address, void *data)
{
    const Author *author = data;

    return moving_refusal(author->host, address);
}

static int count_stand_ins(Host *host, const Seat *seat)
{
    g_autoptr(GPtrArray) stand_ins = stand_ins_of(host, seat);

    return (int)stand_ins->len;
}

static void discard_orders(const Author *author, const OrderResult *result)
{
    Store *store = author->host->store;
    const HostedGame *hosted = author->hosted;

    FOR_EACH_IN (const int, turn, result->discarded)
        if (author->stand_in)
            store_discard_orders_of(store, author->stand_in, *turn);
        else
            store_discard_orders(store, hosted, author->seat->race, *turn, *turn);
    if (result->quit)
        store_discard_orders(store, hosted, author->seat->race, hosted->turn + 1, G_MAXINT);
}

static void update_seat(const Author *author, Receipt *receipt)
{
    Seat *seat = author->seat;

    seat->ordered_turn = receipt->turn;
    seat->quit = receipt->result->quit;
    if (receipt->result->finish)
        seat->finished_turn = receipt->turn;
    if (receipt->result->unfinish)
        seat->finished_turn = -1;
    receipt->finished = seat->finished_turn == receipt->turn;
    if (receipt->result->new_password) {
        g_autofree char *password = roster_invent_password(NULL);

        if (roster_set_password(author->host, author->hosted, seat, password, NULL))
            receipt->new_password = g_steal_pointer(&password);
    }
    store_save_seat(author->host->store, seat);
    receipt->seat = copy_without_secrets(seat);
}

/* Loads the groups that the order needs, changes the game and saves the seat. The caller saves the
 * game and journals the result. NULL only after a failure. */
static Receipt *run(Author *author, Game *game, const StoredOrder *order, OrderLimits limits,
                    OrderFate fate)
{
    Seat *seat = author->seat;
    g_autofree gboolean *needs = order_needs(game, seat->race, order->text);
    g_autofree char *address = g_strdup(seat->address);
    Reprieve reprieve = roll_call_reprieve(seat, game);
    Packer packer = seat->packing.packer;

    if (!store_load_groups(author->host->store, author->hosted, game, needs))
        return NULL;
    OrderResult *result =
        order_run(game, seat->race, order->text,
                  &(OrderContext){.seat = seat,
                                  .sender = order->sender,
                                  .address_page = author->address_page,
                                  .limits = limits,
                                  .keeps_away = fate == ORDER_RUN_FROM_STORE,
                                  .stand_in = author->stand_in != NULL,
                                  .stand_ins = count_stand_ins(author->host, seat),
                                  .mails_nothing = author->host->practice != NULL,
                                  .conference_exists = conference_exists,
                                  .address_refusal = address_refusal,
                                  .data = author});
    Receipt *receipt = receipt_new(fate, order->turn, result->commands);

    receipt->result = result;
    receipt->stand_in = stand_in_copy(author->stand_in);
    stand_in_sign(result->journal, author->stand_in);
    receipt->ends_absence = result->came_back;
    receipt->reprieve = result->quit ? NO_REPRIEVE : reprieve;
    receipt->new_packer = seat->packing.packer != packer;
    if (!address_equal(address, seat->address)) {
        moving_record(author->host, author->hosted, seat, address);
        receipt->old_address = g_steal_pointer(&address);
    }
    discard_orders(author, result);
    update_seat(author, receipt);
    stand_ins_follow_order(author->host, author->hosted, seat, receipt);
    /* A turn would wait for as many listings as there are stored orders. */
    if (result->list_stored && fate == ORDER_RUN)
        receipt->listing = stored_listing(author->host, author->hosted, seat, author->stand_in);
    return receipt;
}

static Receipt *run_now(Host *host, const Player *player, Submission given,
                        const StoredOrder *order, GError **error)
{
    HostedGame *hosted = player->hosted;
    Author author = {host, hosted, player->seat, given.address_page, player->stand_in};
    g_autoptr(Game) game = store_load_core(host->store, hosted);

    if (!game || !situation_check(host, player, game, given.situation, error))
        return NULL;
    g_autofree int *marks = treaty_marks(game);
    g_autoptr(Receipt) receipt = run(&author, game, order, host->config->limits.order, ORDER_RUN);

    if (!receipt)
        return NULL;
    if (receipt->new_password)
        receipt->stored = succession_lock_out(host, hosted, player->seat);
    store_change_position(host->store, hosted, game);
    store_journal(host->store, hosted, host->now, JOURNAL_ORDER, order->race,
                  receipt->result->journal->str);
    treaty_letters_of_change(host, hosted, game, marks, order->race);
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

/* ---- Trying an order ---- */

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

static Game *load_whole(Host *host, const Player *player)
{
    return store_load(host->store, player->hosted, player->hosted->position, AS_LEFT);
}

/* On what the race can see of a whole game, which it takes over. */
static Receipt *try_out(Host *host, const Player *player, Game *game, Submission given,
                        const StoredOrder *order, OrderFate fate)
{
    Snapshot *snapshot = snapshot_take(game, order->race);
    Receipt *receipt = receipt_new(fate, order->turn, 0);
    gboolean away = race_plan(&game->races[order->race], PLAN_AWAY, NO_PLANET) != NULL;
    g_autofree char *acting = away ? order_public(order->text) : NULL;
    /* A check that only looks shows the race as it is. */
    OrderContext context = {.keeps_away = acting && !*acting,
                            .seat = copy_without_secrets(player->seat),
                            .sender = order->sender,
                            .address_page = given.address_page,
                            .limits = host->config->limits.order,
                            .ahead = order->turn - player->hosted->turn,
                            .stand_in = player->stand_in != NULL,
                            .stand_ins = count_stand_ins(host, player->seat),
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

/* ---- Storing an order, and running it when its turn has come ---- */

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

static Receipt *keep_for_later(Host *host, const Player *player, Submission given,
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
    Game *whole =
        store_load_groups(host->store, hosted, game, needs) ? load_whole(host, player) : NULL;

    if (!whole)
        return NULL;
    Receipt *receipt = try_out(host, player, whole, given, order, ORDER_STORED);

    receipt->seat->packing = seat->packing;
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

static JournalEntry *entry_of(const Receipt *receipt)
{
    JournalEntry *entry = g_new(JournalEntry, 1);

    *entry = (JournalEntry){.kind = JOURNAL_STORED_ORDER,
                            .race = receipt->seat->race,
                            .text = g_strdup(receipt->result->journal->str)};
    return entry;
}

static void run_stored_of(Author *author, Game *game, const GPtrArray *all, GPtrArray *entries,
                          Answers *later)
{
    g_autoptr(GPtrArray) orders = g_ptr_array_new();
    int states = 0;

    FOR_EACH (StoredOrder, order, all)
        if (order->race == author->seat->race)
            g_ptr_array_add(orders, order);
    FOR_EACH (const StoredOrder, order, orders) {
        OrderLimits share = author->host->config->limits.order;
        g_autoptr(StandIn) stand_in =
            order->stand_in ? store_stand_in(author->host->store, order->stand_in) : NULL;

        /* An order before it may have ended its stand-in. */
        if (order->stand_in && !stand_in)
            continue;
        author->stand_in = stand_in;
        share.merges /= (int)orders->len;
        g_autoptr(Receipt) receipt = run(author, game, order, share, ORDER_RUN_FROM_STORE);

        if (!receipt)
            return;
        gboolean quit = receipt->result->quit;
        gboolean shows = order_asks_for_state(receipt->result) && states++ < STATES_A_TURN;

        g_ptr_array_add(entries, entry_of(receipt));
        /* A code or a password is good only in the transaction that made it. */
        if (shows && !receipt->old_address && !receipt->new_password && !receipt->issued &&
            !stand_in) {
            answers_add(later, g_steal_pointer(&receipt), order->message_id, entries->len);
        } else {
            Memory *lasting = shows ? answer_inform(game, receipt) : NULL;

            receipt->snapshot = shows ? snapshot_of(game, order->race) : NULL;
            mailing_receipt(
                author->host, author->hosted, receipt,
                (Submission){.sender = order->sender, .thread.message_id = order->message_id});
            if (shows)
                race_set_memory(&game->races[order->race], lasting);
        }
        if (quit)
            return;
    }
}

GPtrArray *ordering_run_stored(Host *host, const HostedGame *hosted, Game *game, GPtrArray *seats,
                               Answers *later)
{
    g_autoptr(GPtrArray) orders = store_orders(host->store, hosted, game->turn, game->turn);
    g_autofree int *races = turn_order_of_races(game);
    GPtrArray *entries = g_ptr_array_new_with_free_func((GDestroyNotify)journal_entry_free);

    for (int i = 0; i < game->race_count && !game->ended; i++)
        if (!game->races[races[i]].dead)
            run_stored_of(&(Author){host, hosted, seats->pdata[races[i]], NULL, NULL}, game, orders,
                          entries, later);
    return entries;
}

/* ---- What a player asks for ---- */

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
    if (turn > hosted->turn &&
        store_count_orders(host->store, hosted, player->seat->race) >= limits->stored_orders)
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
               ? keep_for_later(host, player, order, &redacted, commands, error)
               : run_now(host, player, order, &redacted, error);
}

static Receipt *answered(Host *host, const Player *player, Submission order, Receipt *receipt)
{
    if (receipt)
        mailing_receipt(host, player->hosted, receipt, order);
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
    g_autoptr(Game) whole = load_whole(host, player);

    if (!whole || !situation_check(host, player, whole, order.situation, error))
        return NULL;
    g_autofree char *text = stand_ins_redact(host, player, order.text, FALSE);
    StoredOrder redacted = redacted_order(player, order, text);
    char *situation = order.shown ? situation_in(host, player, whole) : NULL;
    Receipt *receipt =
        try_out(host, player, g_steal_pointer(&whole), order, &redacted, ORDER_CHECKED);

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

void receipt_free(Receipt *receipt)
{
    g_clear_pointer(&receipt->result, order_result_free);
    g_clear_pointer(&receipt->seat, seat_free);
    g_clear_pointer(&receipt->snapshot, snapshot_free);
    g_free(receipt->situation);
    g_free(receipt->old_address);
    g_free(receipt->new_password);
    g_strfreev(receipt->issued);
    g_clear_pointer(&receipt->stand_in, stand_in_free);
    message_free(receipt->stored);
    message_free(receipt->listing);
    g_free(receipt);
}
