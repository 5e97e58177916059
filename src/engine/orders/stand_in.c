/* O TEMPPASS, and what a stand-in may not order. A stand-in is no part of the position, so a replay
 * passes over both. */
#include "galaxy/base/text.h"
#include "order.h"

#include <string.h>

/* ---- What only the seat's own player may do ---- */

gboolean stand_in_may_give(const Order *order, const Command *command, char *const *word,
                           GError **error)
{
    static const char *const options[] = {"PASS",     "TEMPPASS", "ADDR", "TRUSTON",
                                          "TRUSTOFF", "TREATY",   NULL};

    if (!order->context || !order->context->stand_in)
        return TRUE;
    if (command->password)
        return refuse(error, "a stand-in cannot quit; only the race's own player can");
    int option = command->usage[0] == 'O' && word[1] ? text_keyword(word[1], options) : -1;

    return option < 0 ||
           refuse(error, "a stand-in cannot give O %s; only the race's own player can",
                  options[option]);
}

/* ---- O TEMPPASS ---- */

static gboolean remove_all(Order *order)
{
    OrderResult *result = order->result;

    result->ends_stand_ins = TRUE;
    g_ptr_array_set_size(result->stand_ins, 0);
    order_remark(order,
                 "you have no stand-in now, and any orders that one has stored are discarded");
    return TRUE;
}

static gboolean check_room(const Order *order, GError **error)
{
    const OrderResult *result = order->result;
    /* By the turn of an order that is tried early, any of today's may have ended. */
    gboolean stay = !result->ends_stand_ins && !result->new_password && !order_is_ahead(order);

    if ((stay ? order->context->stand_ins : 0) + (int)result->stand_ins->len < STAND_INS_MAX)
        return TRUE;
    return refuse_limit(error, "a race may have %d stand-ins; O TEMPPASS REMOVEALL ends them all",
                        STAND_INS_MAX);
}

static gboolean read_turns(Order *order, const char *word, int *turns, GError **error)
{
    if (!read_whole(order, word, turns, error))
        return FALSE;
    return (*turns >= 1 && *turns <= STAND_IN_TURNS_MAX) ||
           refuse_limit(error, "a stand-in's password is for 1 to %d turns", STAND_IN_TURNS_MAX);
}

static gboolean refuse_form(GError **error)
{
    return refuse(error, "write O TEMPPASS [TURNS] [ADDRESS] or O TEMPPASS REMOVEALL; the server "
                         "chooses the password");
}

/* The number and the address may come in either order. No refusal quotes another word, which may be
 * a password that the player hoped to choose. */
static gboolean read_wish(Order *order, char *const *word, int *turns, char **address,
                          GError **error)
{
    for (; *word; word++) {
        gboolean is_address = strchr(*word, '@') != NULL;

        if (is_address ? *address != NULL : *turns || strpbrk(*word, G_CSET_a_2_z G_CSET_A_2_Z))
            return refuse_form(error);
        if (is_address)
            *address = option_bare_address(*word);
        else if (!read_turns(order, *word, turns, error))
            return FALSE;
    }
    return !*address || (option_check_address(*address, error) &&
                         option_check_destination(order, *address, error));
}

gboolean command_temppass(Order *order, char *const *word, GError **error)
{
    const OrderContext *context = order->context;
    g_autofree char *address = NULL;
    int turns = 0;

    if (!context)
        return TRUE;
    if (!context->seat || context->mails_nothing)
        return refuse(error, "this race gets no mail, so no password could be sent");
    if (word[2] && g_ascii_strcasecmp(word[2], "REMOVEALL") == 0)
        return word[3] ? refuse_form(error) : remove_all(order);
    g_autofree char *twin = word[2] ? latin_twin(word[2]) : NULL;

    if (twin && g_ascii_strcasecmp(twin, "REMOVEALL") == 0)
        return latin_check(word[2], NULL, error);
    if (!read_wish(order, word + 2, &turns, &address, error) || !check_room(order, error))
        return FALSE;
    StandIn wanted = {.race = order->self,
                      .last_turn =
                          order->game->turn + context->ahead - 1 + (turns ? turns : STAND_IN_TURNS),
                      .address = g_steal_pointer(&address)};

    g_ptr_array_add(order->result->stand_ins, g_memdup2(&wanted, sizeof wanted));
    order_remark(order, "the password comes in a letter of its own, and works until turn %d is run",
                 wanted.last_turn + 1);
    return TRUE;
}
