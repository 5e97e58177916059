/* What the race gets by post, and when its orders run: M, Z, F, +, -, C and #finish. */
#include "commands.h"
#include "galaxy/engine/house.h"
#include "galaxy/engine/view.h"

#include <string.h>

enum { LAST_REPORT = 'L' };

gboolean command_map(Order *order, char *const *word, GError **error)
{
    double size = order->game->size, x, y, side;

    if (!read_number(word[1], &x, error) || !read_number(word[2], &y, error) ||
        !read_number(word[3], &side, error))
        return FALSE;
    if (side == 0)
        return refuse(error, "the map's side must be above 0; the whole galaxy's is %.2f", size);
    if (side > size)
        order_remark(order, "the whole galaxy's side is only %.2f", size);
    order->race->map = (MapWindow){round2(fmod(x, size)), round2(fmod(y, size)), fmin(side, size)};
    return TRUE;
}

gboolean command_report(Order *order, char *const *word, GError **error)
{
    g_autofree char *asked = g_strconcat(word[0] + 1, word[1], NULL);
    OrderResult *result = order->result;
    char more[HOUSES];

    house_letters(order->rules, more);

    g_autofree char *known = g_strconcat(SECTION_LETTERS "L", more, NULL);
    g_autofree char *usual = g_strconcat(SECTIONS_DEFAULT, more, NULL);

    if (asked[strspn(asked, known)])
        return refuse(error,
                      "\"%s\" are not the letters of report sections; write Z alone, Z with any of "
                      "%s%s, or Z L for the last report",
                      asked, SECTION_LETTERS, more);
    for (const char *letter = *asked ? asked : usual; *letter; letter++) {
        if (*letter == LAST_REPORT)
            result->last_report = TRUE;
        else if (!strchr(result->sections->str, *letter))
            g_string_append_c(result->sections, *letter);
    }
    return TRUE;
}

gboolean command_forecast(Order *order, char *const *word G_GNUC_UNUSED,
                          GError **error G_GNUC_UNUSED)
{
    order->result->forecast = TRUE;
    return TRUE;
}

gboolean command_subscribe(Order *order, char *const *word, GError **error)
{
    const OrderContext *context = order->context;
    Name name = "";

    if (!name_parse(word[1], NAME_CONFERENCE, name, error))
        return FALSE;
    if (names_find(&order->conferences, name) != NO_PLACE)
        return TRUE;
    if (names_count(&order->conferences) >= order->limits.conferences)
        return refuse(error, "a race may be in at most %d conferences; leave one first",
                      order->limits.conferences);
    g_array_append_val(order->race->conferences, name);
    names_appended(&order->conferences);
    if (context && context->conference_exists && !context->conference_exists(name, context->data))
        order_remark(order, "conference %s is new: you have created it", name);
    return TRUE;
}

gboolean command_unsubscribe(Order *order, char *const *word, GError **error)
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

/* Whether an ascending array holds a turn. `place` is where it is, or belongs. */
static gboolean find_turn(const GArray *turns, int turn, guint *place)
{
    for (*place = 0; *place < turns->len; ++*place)
        if (g_array_index(turns, int, *place) >= turn)
            return g_array_index(turns, int, *place) == turn;
    return FALSE;
}

gboolean command_countermand(Order *order, char *const *word, GError **error)
{
    GArray *countermands = order->race->countermands;
    int present = order->game->turn, turn;
    guint place;

    if (!read_whole(word[1], &turn, error))
        return FALSE;
    if (turn <= present)
        return refuse(error, "only orders for a future turn can be discarded: %d or later",
                      present + 1);
    if (find_turn(countermands, turn, &place)) {
        g_array_remove_index(countermands, place);
        order_remark(order, "orders for turn %d are accepted again", turn);
        return TRUE;
    }
    if (turn - present > order->limits.turns_ahead)
        return refuse(error, "orders are stored at most %d turns ahead, up to turn %d",
                      order->limits.turns_ahead, present + order->limits.turns_ahead);
    g_array_insert_val(countermands, place, turn);
    if (!find_turn(order->result->discarded, turn, &place))
        g_array_insert_val(order->result->discarded, place, turn);
    order_remark(order, "orders for turn %d are discarded, and refused until you repeat this",
                 turn);
    return TRUE;
}

gboolean command_finish(Order *order, char *const *word G_GNUC_UNUSED, GError **error G_GNUC_UNUSED)
{
    order->result->finish = TRUE;
    return TRUE;
}
