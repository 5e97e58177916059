/* My games: where a player begins. */
#include "galaxy/service/devices.h"
#include "seat.h"

static void markup_page_link(Visit *visit, const char *base, const char *page, const char *label)
{
    markup(visit, "<a href=\"%s/%s\">%s</a>\n", base, page, label);
}

static void markup_game(Visit *visit, const Standpoint *standpoint)
{
    const HostedGame *hosted = standpoint->player->hosted;
    const char *race = standpoint->player->seat->name;
    g_autofree char *base = g_strconcat("/play/", hosted->name, NULL);
    gboolean started = hosted->phase != GAME_OPEN;
    gboolean plays = hosted->phase == GAME_RUNNING && standpoint->state != SEAT_DEAD;
    int unread = standpoint->unread;
    int proposals = standpoint->player->stand_in ? 0 : standpoint->proposals;

    markup(visit, "<section class=\"card\">\n<h2>%s <small>%s</small></h2>\n", hosted->name,
           started ? worded(visit, "%s, turn %d", race, hosted->turn) : race);
    if (standpoint->player->stand_in)
        markup_paragraph(visit, worded(visit, "You stand in until turn %d is run.",
                                       standpoint->player->stand_in->last_turn + 1));
    seat_markup_standpoint(visit, standpoint);
    markup(visit, "<p class=\"actions\">");
    if (started)
        markup(visit, "<a class=\"button\" href=\"%s\">%s</a>\n", base,
               plays ? worded(visit, MEANING("a game", "Play"))
                     : worded(visit, MEANING("a game", "Look")));
    if (!standpoint->player->stand_in)
        markup_page_link(
            visit, base, "letters",
            visit_words(visit,
                        unread ? message_plural("%d new letter", "%d new letters", unread, unread)
                               : message_of("Letters")));
    if (proposals)
        markup_page_link(
            visit, base, "treaties",
            visit_words(visit, message_plural("%d treaty to answer", "%d treaties to answer",
                                              proposals, proposals)));
    markup(visit, "</p>\n<p class=\"more\">");
    if (plays && !proposals)
        markup_page_link(visit, base, "treaties", worded(visit, "Treaties"));
    if (started)
        markup_page_link(visit, base, "turns", worded(visit, "Turns"));
    if (plays)
        markup_page_link(visit, base, "standing", worded(visit, MEANING("page", "Standing")));
    markup_page_link(visit, base, "options", worded(visit, "Options"));
    markup(visit, "</p>\n</section>\n");
}

gboolean seat_games(Visit *visit, G_GNUC_UNUSED GError **error)
{
    g_autoptr(GPtrArray) players = devices_players(visit->host, visit->device);
    g_autoptr(GArray) standpoints = overview_standpoints(visit->host, players);

    seat_frame(visit, worded(visit, "My games"));
    FOR_EACH_IN (const Standpoint, standpoint, standpoints)
        markup_game(visit, standpoint);
    if (!players->len)
        markup_paragraph(visit, worded(visit, "This device is signed in to no game."));
    markup(visit, "<p class=\"actions\">");
    markup_link(visit, "/sign-in",
                players->len ? worded(visit, "Sign in to another game") : worded(visit, "Sign in"));
    markup_link(visit, "/", worded(visit, "Find a game"));
    markup_link(visit, "/sign-out", worded(visit, "Sign out"));
    markup(visit, "</p>\n");
    return frame_end(visit);
}
