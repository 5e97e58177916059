/* When orders and turns run: C, #finish and #unfinish. */
#include "lexer.h"
#include "order.h"

/* Whether an ascending array holds a turn. `place` is where it is, or belongs. */
static gboolean find_turn(const GArray *turns, int turn, guint *place)
{
    for (*place = 0; *place < turns->len; ++*place)
        if (g_array_index(turns, int, *place) >= turn)
            return g_array_index(turns, int, *place) == turn;
    return FALSE;
}

static void discard(Order *order, int turn)
{
    guint place;

    if (!find_turn(order->result->discarded, turn, &place))
        g_array_insert_val(order->result->discarded, place, turn);
}

/* It closes no turn, which would bind the race's own player. */
static gboolean discard_for_stand_in(Order *order, int turn)
{
    if (turn <= order->context->stand_in->last_turn)
        discard(order, turn);
    order->not_replayed = TRUE;
    order_remark(order, "what you have stored for turn %d is discarded; the player's orders stay",
                 turn);
    return TRUE;
}

static gboolean command_countermand(Order *order, char *const *word, GError **error)
{
    GArray *countermands = order->race->countermands;
    int present = order->game->turn, turn;
    guint place;

    if (!read_whole(order, word[1], &turn, error))
        return FALSE;
    if (turn <= present)
        return refuse(error, "only orders for a future turn can be discarded: %d or later",
                      present + 1);
    if (order_is_ahead(order) && turn - present <= order->context->ahead)
        return refuse(error,
                      "this order runs only in turn %d, too late to discard any for turn %d; "
                      "send C in an order that names no turn",
                      present + order->context->ahead, turn);
    if (order->context && order->context->stand_in)
        return discard_for_stand_in(order, turn);
    if (find_turn(countermands, turn, &place)) {
        g_array_remove_index(countermands, place);
        order_remark(order, "orders for turn %d are accepted again", turn);
        return TRUE;
    }
    if (turn - present > order->limits.turns_ahead)
        return refuse_limit(error, "orders are stored at most %d turns ahead, up to turn %d",
                            order->limits.turns_ahead, present + order->limits.turns_ahead);
    g_array_insert_val(countermands, place, turn);
    discard(order, turn);
    if (order_is_ahead(order))
        order_remark(
            order, "when this runs, it will discard all that is stored for turn %d by then", turn);
    else
        order_remark(order, "orders for turn %d are discarded, and refused until you repeat this",
                     turn);
    return TRUE;
}

static gboolean command_list_stored(Order *order, char *const *word, GError **error)
{
    /* Not for a letter that ends in "Cheers". */
    if (word[0][1])
        return refuse(error, "to list your stored orders, write C alone");
    order->result->list_stored = TRUE;
    return TRUE;
}

static gboolean command_finish(Order *order, char *const *word, GError **error G_GNUC_UNUSED)
{
    order->result->unfinish = g_ascii_strcasecmp(word[0], UNFINISH_LINE) == 0;
    order->result->finish = !order->result->unfinish;
    return TRUE;
}

const Command timing_commands[] = {
    {"C TURN", 1, 1, .run = command_countermand, .timeless = TRUE},
    {"C", 0, 0, .run = command_list_stored, .timeless = TRUE},
    {FINISH_LINE, 0, 0, .run = command_finish, .timeless = TRUE, .changes_no_position = TRUE},
    {0},
};
