/* Conferences: + and -. */
#include "order.h"

static gboolean command_subscribe(Order *order, char *const *word, GError **error)
{
    const OrderContext *context = order->context;
    Name name = "";

    if (!name_parse(word[1], NAME_CONFERENCE, name, error))
        return FALSE;
    if (names_find(&order->conferences, name) != NO_PLACE)
        return TRUE;
    if (names_count(&order->conferences) >= order->limits.conferences)
        return refuse_limit(error, "a race may be in at most %d conferences; leave one first",
                            order->limits.conferences);
    g_array_append_val(order->race->conferences, name);
    names_appended(&order->conferences);
    if (context && context->conference_exists && !context->conference_exists(name, context->data))
        order_remark(order, "conference %s is new: you have created it", name);
    return TRUE;
}

static gboolean command_unsubscribe(Order *order, char *const *word, GError **error)
{
    Name name;

    if (!name_parse(word[1], NAME_CONFERENCE, name, error))
        return FALSE;

    int place = names_find(&order->conferences, name);

    if (place == NO_PLACE)
        order_remark(order, "you were not in conference %s", name);
    else
        names_erase(&order->conferences, place);
    return TRUE;
}

const Command conference_commands[] = {
    {"+ CONFERENCE", 1, 1, .run = command_subscribe, .timeless = TRUE},
    {"- CONFERENCE", 1, 1, .run = command_unsubscribe, .timeless = TRUE},
    {0},
};
