/* Reads the numbers, keywords and groups in a command. */
#include "galaxy/base/text.h"
#include "order.h"

#include <string.h>

/* A comma is a decimal point, and a third decimal is lost: "1,000" and "1.000" are both 1. */
static void remark_on_decimals(Order *order, const char *word, double value)
{
    const char *point = strpbrk(word, ".,");
    size_t decimals = point ? strlen(point + 1) : 0;

    if (decimals >= 3)
        order_remark(order, "\"%s\" was read as %.2f", word, value);
    order->misread |= decimals == 3 && value >= 1;
}

gboolean read_number(Order *order, const char *word, double *value, GError **error)
{
    if (!number_parse(word, value))
        return refuse(error, "\"%s\" is not a number from 0 to 1000000000, such as 12 or 3.5",
                      word);
    remark_on_decimals(order, word, *value);
    return TRUE;
}

gboolean read_whole(Order *order, const char *word, int *value, GError **error)
{
    if (!number_parse_whole(word, value))
        return refuse(error, "\"%s\" is not a whole number from 0 to 1000000000, in plain digits",
                      word);
    remark_on_decimals(order, word, *value);
    return TRUE;
}

gboolean read_bound(Order *order, const char *word, double *bound, GError **error)
{
    double value = 0;

    if (word && !read_number(order, word, &value, error))
        return FALSE;
    *bound = value > 0 ? value : INFINITY;
    if (word && value == 0 && strpbrk(word, "123456789"))
        return refuse(error, "%s is too small; write at least 0.01, or 0 for no limit", word);
    return TRUE;
}

/* ---- Groups ---- */

const char *const max_keyword[] = {"max", NULL};

gboolean word_is_max(const char *word)
{
    return g_ascii_strcasecmp(word, *max_keyword) == 0;
}

gboolean word_is_group(const char *word)
{
    double number;

    return word_is_max(word) || number_parse(word, &number);
}

Message *state_refusal(const Group *group)
{
    switch (group->state) {
    case LAUNCHED:
        return message_of("group %d is launched; recall it first by sending it to #%d",
                          group->number, group->from);
    case UPGRADE:
        return message_of("group %d is being upgraded until the turn has run", group->number);
    case IN_SPACE:
        return message_of("group %d is in hyperspace; wait until it reaches planet %d",
                          group->number, group->planet);
    default:
        return message_of("group %d was launched before it was given; wait until it reaches "
                          "planet %d",
                          group->number, group->planet);
    }
}

gboolean check_state(const Group *group, int states, GError **error)
{
    return states & 1 << group->state || fail_with(error, EX_DATAERR, state_refusal(group));
}

gboolean read_group(Order *order, const char *word, int states, Group **group, GError **error)
{
    guint count = order->race->groups->len;
    int highest = count ? race_group(order->race, count - 1)->number : 0, number = highest;

    if (!word_is_max(word) && !number_parse_whole(word, &number))
        return latin_check(word, max_keyword, error) &&
               refuse(error, "\"%s\" is not a group; write its number, or max", word);
    if (count == 0)
        return refuse(error, "you have no ships");
    *group = race_find_group(order->race, number);
    if (!*group)
        return refuse(error, "you have no group %d; your highest is %d", number, highest);
    return check_state(*group, states, error);
}

gboolean read_ships(Order *order, const char *word, const Group *group, gint64 *ships,
                    GError **error)
{
    int asked = 0;

    if (word && !read_whole(order, word, &asked, error))
        return FALSE;
    *ships = asked == 0 ? group->ships : MIN(asked, group->ships);
    if (asked > group->ships)
        order_add_remark(order, message_plural("the group had only %lld of the %d ship asked for",
                                               "the group had only %lld of the %d ships asked for",
                                               asked, (long long)group->ships, asked));
    return TRUE;
}

Message *ships_message(const Order *order, const Group *group, gint64 ships)
{
    const char *type = race_type(order->race, group->type)->name;

    if (group->cargo == EMP)
        return message_plain("%lld %s", (long long)ships, type);
    return message_of("%lld %s with %.2f %s", (long long)ships, type,
                      round2(group->load * (double)ships), cargo_names[group->cargo]);
}
