/* Showing other races what one sees: O TRUSTON and O TRUSTOFF. */
#include "treaties.h"

#include <string.h>

gboolean read_races(Order *order, char *const *words, guint8 *named, GError **error)
{
    for (; *words; words++) {
        g_auto(GStrv) names = g_strsplit(*words, ",", -1);

        for (char **name = names; *name; name++) {
            int race;

            if (!**name)
                continue;
            if (!read_living_race(order, *name, &race, error))
                return FALSE;
            named[race] = TRUE;
        }
    }
    return TRUE;
}

Message *races_message(const Order *order, const guint8 *flags)
{
    Message *names = message_new();

    for (int race = 0; race < order->game->race_count; race++)
        if (flags[race] && race != order->self)
            say_plain(names, "%s", order->game->races[race].name);
    return message_list(names, LIST_COMMAS);
}

static void remark_on_promises(Order *order, const guint8 *named)
{
    for (int race = 0; race < order->game->race_count; race++) {
        const Treaty *promise =
            named[race] && race != order->self ? race_promise_of_sight(order->race, race) : NULL;

        if (promise)
            order_remark(order, "your treaty %d promises sight to %s, which will notice",
                         promise->number, order->game->races[race].name);
    }
}

/* Sight that a treaty promises, and that was withheld, comes back as the treaty's. */
static Trust trust_given(Order *order, int race)
{
    const Treaty *promise = race_promise_of_sight(order->race, race);

    if (!promise || order->race->trust[race] != NO_TRUST)
        return TRUST_BY_HAND;
    order_remark(order, "for %s that ends with your treaty %d", order->game->races[race].name,
                 promise->number);
    return TRUST_BY_TREATY;
}

gboolean command_trust(Order *order, char *const *word, gboolean trusting, GError **error)
{
    int races = order->game->race_count;
    g_autofree guint8 *named = g_new0(guint8, races);

    if (!read_races(order, word + 2, named, error))
        return FALSE;
    if (!memchr(named, TRUE, races))
        return refuse(error, "wrong number of words; write %s",
                      trusting ? "O TRUSTON RACE..." : "O TRUSTOFF RACE...");
    if (trusting && named[order->self])
        return refuse(error, "%s is your own race; name those that are to see what you see",
                      order->race->name);
    if (trusting)
        order_remark(order, "from the next turn, the planets that you see are shown to %p",
                     races_message(order, named));
    else if (named[order->self])
        order_remark(order, "from the next turn, no race is shown what you see");
    else
        order_remark(order, "from the next turn, what you see is not shown to %p",
                     races_message(order, named));
    if (named[order->self])
        memset(named, TRUE, races);
    if (!trusting)
        remark_on_promises(order, named);
    for (int race = 0; race < races; race++)
        if (named[race])
            order->race->trust[race] = trusting ? trust_given(order, race) : NO_TRUST;
    return TRUE;
}
