/* What the server has of a race's orders for this turn, and every turn's report. */
#include "seat.h"

enum { ORDERS_SHOWN = 100 };

static void markup_order(Visit *visit, const GivenOrder *order)
{
    markup(visit, "<div class=\"card\">\n<p class=\"faint\">");
    seat_markup_time(visit, order->time);
    markup(visit, "</p>\n");
    if (order->from_store)
        markup_paragraph(visit, worded(visit, "This was stored, and ran as the turn began."));
    if (order->stored_for)
        markup_paragraph(visit,
                         worded(visit, "You stored an order for turn %d.", order->stored_for));
    else if (!*order->commands && !*order->failures)
        markup_paragraph(visit, worded(visit, "This order had no commands."));
    if (*order->commands)
        seat_markup_commands(visit, order->commands);
    if (*order->failures) {
        markup(visit, "<p class=\"owed\">%s</p>\n",
               worded(visit, "These failed, and did nothing:"));
        seat_markup_commands(visit, order->failures);
    }
    markup(visit, "</div>\n");
}

static void markup_orders(Visit *visit)
{
    g_autoptr(GArray) orders = overview_orders_given(visit->host, visit->player);
    guint first = orders->len - MIN(orders->len, ORDERS_SHOWN);

    if (!orders->len)
        return;
    markup(visit, "<h2>%s</h2>\n",
           worded(visit, "Your orders in turn %d", visit->player->hosted->turn));
    if (first)
        markup_paragraph(
            visit,
            visit_words(visit, message_plural("%u earlier order is not shown.",
                                              "%u earlier orders are not shown.", first, first)));
    for (guint i = first; i < orders->len; i++)
        markup_order(visit, &g_array_index(orders, GivenOrder, i));
}

static void markup_turn(Visit *visit, const Position *position)
{
    const char *base = visit->base;
    int turn = position->turn;

    markup(visit, "<li><a class=\"main\" href=\"%s?turn=%d\">%s<small>", base, turn,
           worded(visit, "Turn %d", turn));
    seat_markup_time(visit, position->time);
    markup(visit,
           "</small></a>\n<a href=\"%s/report?turn=%d&amp;format=text\">%s</a>\n"
           "<a href=\"%s/report?turn=%d\">JSON</a></li>\n",
           base, turn, worded(visit, "Text"), base, turn);
}

gboolean seat_turns(Visit *visit, G_GNUC_UNUSED GError **error)
{
    const HostedGame *hosted = visit->player->hosted;
    Standpoint standpoint = overview_standpoint(visit->host, visit->player);
    g_autoptr(GArray) positions = overview_turns(visit->host, visit->player);

    seat_game_frame(visit, "turns", worded(visit, "Turns"));
    seat_markup_standpoint(visit, &standpoint);
    if (hosted->phase != GAME_ENDED)
        seat_markup_calendar(visit, hosted);
    markup_orders(visit);
    if (!positions->len)
        return frame_end(visit);
    markup(visit, "<h2>%s</h2>\n<ul class=\"rows\">\n", worded(visit, "Reports"));
    for (guint i = positions->len; i-- > 0;)
        markup_turn(visit, &g_array_index(positions, Position, i));
    markup(visit, "</ul>\n");
    return frame_end(visit);
}
