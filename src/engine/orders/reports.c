/* What the race is shown: M, Z and F. */
#include "galaxy/engine/house.h"
#include "galaxy/engine/view.h"
#include "order.h"

#include <string.h>

enum { LAST_REPORT = 'L' };

static gboolean command_map(Order *order, char *const *word, GError **error)
{
    double size = order->game->size, x, y, side;

    if (!read_number(order, word[1], &x, error) || !read_number(order, word[2], &y, error) ||
        !read_number(order, word[3], &side, error))
        return FALSE;
    if (side == 0)
        return refuse(error, "the map's side must be above 0; the whole galaxy's is %.2f", size);
    if (side > size)
        order_remark(order, "the whole galaxy's side is only %.2f", size);
    order->race->map = (MapWindow){round2(fmod(x, size)), round2(fmod(y, size)), fmin(side, size)};
    if (side < size)
        order_remark(order, "your map now shows only a side of %.2f, of the galaxy's %.2f", side,
                     size);
    return TRUE;
}

static gboolean command_report(Order *order, char *const *word, GError **error)
{
    g_autofree char *asked = g_strconcat(word[0] + 1, word[1], NULL);
    OrderResult *result = order->result;
    char more[HOUSES];

    house_letters(order->rules, more);

    g_autofree char *known = g_strconcat(SECTION_LETTERS "L", more, NULL);
    g_autofree char *usual =
        g_strconcat(SECTIONS_DEFAULT, order->race->shows_memory ? "K" : "", more, NULL);
    g_autofree char *twin = latin_twin(asked);

    if (!latin_check(asked,
                     twin && !twin[strspn(twin, known)] ? (const char *const[]){twin, NULL} : NULL,
                     error))
        return FALSE;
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

static gboolean command_forecast(Order *order, char *const *word G_GNUC_UNUSED,
                                 GError **error G_GNUC_UNUSED)
{
    order->result->forecast = TRUE;
    return TRUE;
}

const Command report_commands[] = {
    {"F", 0, 0, .run = command_forecast, .timeless = TRUE, .changes_no_position = TRUE},
    {"M X Y SIDE", 3, 3, .run = command_map, .timeless = TRUE},
    {"Z [LETTERS]", 0, 1, .run = command_report, .timeless = TRUE, .changes_no_position = TRUE},
    {0},
};
