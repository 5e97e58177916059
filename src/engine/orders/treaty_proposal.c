/* O TREATY PROPOSE: a text of many lines as one command. */
#include "galaxy/base/text.h"
#include "treaties.h"

#include <string.h>

static gboolean read_parties(Order *order, char *const *list, GArray *parties, GError **error)
{
    g_autofree guint8 *named = g_new0(guint8, order->game->race_count);

    if (!read_races(order, list, named, error))
        return FALSE;
    g_array_append_val(parties, order->self);
    for (int race = 0; race < order->game->race_count; race++)
        if (named[race] && race != order->self)
            g_array_append_val(parties, race);
    return parties->len > 1 || refuse(error, "a treaty needs another race than your own");
}

static gboolean check_allowance(const Order *order, const GArray *parties, const char *text,
                                GError **error)
{
    int proposed = 0;
    size_t bytes = (parties->len - 1) * strlen(text);

    FOR_EACH (const Treaty, treaty, order->race->treaties) {
        if (!treaty_is_over(treaty) && treaty_says(treaty, parties, text))
            return refuse(error, "you have proposed just this already: it is your treaty %d",
                          treaty->number);
        if (treaty_proposer(treaty) == order->self &&
            treaty_proposed_turn(treaty) == order->game->turn) {
            proposed++;
            bytes += (treaty->parties->len - 1) * strlen(treaty->text);
        }
    }
    if (bytes > BYTES_A_TURN)
        return refuse_limit(error,
                            "a race's proposals of one turn may have %d bytes, counted once for "
                            "each reader; shorten the text",
                            BYTES_A_TURN);
    return proposed < PROPOSALS_A_TURN ||
           refuse_limit(error, "a race may propose %d treaties in a turn", PROPOSALS_A_TURN);
}

gboolean treaty_command_propose(Order *order, char *const *word, GError **error)
{
    int last = 4;

    while (word[last - 1] && word[last] && word[last + 1] && g_str_has_suffix(word[last - 1], ","))
        last++;
    if (!word[3] || !word[last] || word[last + 1])
        return refuse(error, "write O TREATY PROPOSE RACE[,RACE...] \"TEXT\", with the text in "
                             "quotation marks, or send it in a #treaty letter");
    g_autofree char **list = g_memdup2(word + 3, (last - 2) * sizeof *list);
    g_autoptr(GArray) parties = g_array_new(FALSE, FALSE, sizeof(int));
    g_autofree char *text = treaty_proposed_text(word[last]);
    TreatyTerms terms;

    list[last - 3] = NULL;
    if (!check_unmuted(order, error) || !read_parties(order, list, parties, error) ||
        !treaty_check_text(text, error) || (order->context && !treaty_check_letters(text, error)) ||
        !treaty_read_terms(order->game, parties, text, &terms, error) ||
        !check_allowance(order, parties, text, error) || !check_room_for_treaty(order, error))
        return FALSE;
    const Treaty *treaty = treaty_propose(order->game, parties, text, terms);

    order_remark(order, "it is your treaty %d; it lapses if turn %d is run before all have signed",
                 treaty->number, treaty_lapse_turn(treaty));
    return TRUE;
}
