/* Standing orders, stored orders, and going away. */
#include "seat.h"

static void begin_form(Visit *visit, const Standpoint *standpoint, const char *deed)
{
    seat_adjustment_form(visit, standpoint, "standing", deed);
}

static void markup_taking_back(Visit *visit, const Standpoint *standpoint, const Waiting *waiting,
                               const char *label)
{
    begin_form(visit, standpoint, "cancel");
    markup_hidden(visit, "mark", waiting->mark);
    markup_submit(visit, label);
}

/* It takes two taps, since nothing brings the order back. */
static void markup_waiting(Visit *visit, const Standpoint *standpoint, const Waiting *waiting)
{
    int turn = waiting->turn;

    markup(visit, "<div class=\"card\">\n");
    if (turn)
        markup(visit, "<h3>%s</h3>\n", worded(visit, "For turn %d", turn));
    if (*waiting->commands)
        seat_markup_commands(visit, waiting->commands);
    else
        markup_paragraph(visit, worded(visit, "This order has no commands."));
    markup(visit, "<details><summary>%s</summary>\n",
           turn ? worded(visit, MEANING("stored order", "Discard"))
                : worded(visit, MEANING("standing order", "Cancel")));
    markup_taking_back(visit, standpoint, waiting,
                       turn ? worded(visit, "Discard all for turn %d", turn)
                            : worded(visit, "Cancel this standing order"));
    markup(visit, "</details>\n</div>\n");
}

static void markup_agenda(Visit *visit, const Standpoint *standpoint, const Agenda *agenda)
{
    FOR_EACH_IN (const Waiting, waiting, agenda->standing)
        markup_waiting(visit, standpoint, waiting);
    if (!agenda->standing->len)
        markup_paragraph(visit, worded(visit, "You have no standing orders. Give them on the map, "
                                              "to a planet or a fleet."));
    markup(visit, "<h2>%s</h2>\n", worded(visit, "Stored for later turns"));
    if (visit->player->stand_in && agenda->stored->len)
        markup_paragraph(
            visit, worded(visit, "As a stand-in, you discard only what you have stored yourself."));
    FOR_EACH_IN (const Waiting, waiting, agenda->stored)
        markup_waiting(visit, standpoint, waiting);
    if (!agenda->stored->len)
        markup_paragraph(visit, worded(visit, "No orders are stored for later turns."));
    FOR_EACH_IN (const Waiting, waiting, agenda->closed) {
        markup(visit, "<div class=\"card quiet\">\n");
        markup_paragraph(visit, worded(visit,
                                       "You have countermanded turn %d, so orders for it "
                                       "are not stored.",
                                       waiting->turn));
        markup_taking_back(visit, standpoint, waiting, worded(visit, "Accept them again"));
        markup(visit, "</div>\n");
    }
}

static void markup_going_away(Visit *visit, const Standpoint *standpoint, int limit)
{
    static const char *const characters[][2] = {{"builder", SENTENCE("Builder")},
                                                {"diplomat", SENTENCE("Diplomat")},
                                                {"raider", SENTENCE("Raider")}};

    markup_paragraph(visit, worded(visit, "The computer plays your race, and nobody waits for you. "
                                          "It changes no stance, vote or route. Your next order "
                                          "from the map or by mail ends that."));
    begin_form(visit, standpoint, "away");
    markup(visit,
           "<label>%s <input name=\"turns\" type=\"number\" min=\"1\" max=\"%d\" value=\"%s\" "
           "required></label>\n<label>%s <select name=\"character\">\n",
           worded(visit, "For how many turns, at most %d", limit), limit,
           visit_field(visit, "turns"), worded(visit, "Its character"));
    for (guint i = 0; i < G_N_ELEMENTS(characters); i++)
        seat_markup_option(visit, characters[i][0],
                           visit_words(visit, message_marked(characters[i][1])),
                           visit_field(visit, "character"));
    markup(visit, "</select></label>\n");
    markup_submit(visit, worded(visit, "Go away"));
}

static void markup_absence(Visit *visit, const Standpoint *standpoint, int limit)
{
    markup(visit, "<h2>%s</h2>\n", worded(visit, "Going away"));
    if (standpoint->away_until) {
        markup_paragraph(visit, worded(visit,
                                       "The computer plays your race until the report of "
                                       "turn %d.",
                                       standpoint->away_until));
        begin_form(visit, standpoint, "back");
        markup_submit(visit, worded(visit, "I am back"));
    } else if (limit > 0) {
        markup_going_away(visit, standpoint, limit);
    } else {
        markup_paragraph(visit, worded(visit, "The computer has played your race for as long as it "
                                              "may. Play a turn yourself first."));
    }
}

static gboolean show(Visit *visit, const GError *refusal)
{
    g_autoptr(Agenda) agenda = overview_agenda(visit->host, visit->player, NULL);
    Standpoint standpoint = overview_standpoint(visit->host, visit->player);

    seat_game_frame(visit, "standing", worded(visit, "Standing orders"));
    markup_error(visit, refusal);
    if (!agenda) {
        seat_markup_standpoint(visit, &standpoint);
        return frame_end(visit);
    }
    if (visit_query(visit, "done"))
        seat_markup_notice(visit, worded(visit, "That is done."));
    seat_markup_consequences(visit, &standpoint);
    markup_agenda(visit, &standpoint, agenda);
    markup_absence(visit, &standpoint, agenda->away_limit);
    return frame_end(visit);
}

gboolean seat_standing(Visit *visit, G_GNUC_UNUSED GError **error)
{
    return show(visit, NULL);
}

static gboolean change(Visit *visit, GError **error)
{
    const char *deed = visit_field(visit, "deed");
    Adjustment adjustment = seat_adjustment(visit);

    if (g_str_equal(deed, "cancel"))
        return adjustment_cancel(adjustment, visit_field(visit, "mark"), error);
    if (g_str_equal(deed, "away"))
        return adjustment_go_away(adjustment, visit_word(visit, "turns"),
                                  visit_word(visit, "character"), error);
    if (g_str_equal(deed, "back"))
        return adjustment_come_back(adjustment, error);
    return refuse(error, "the form does not say what to do");
}

gboolean seat_change_standing(Visit *visit, G_GNUC_UNUSED GError **error)
{
    g_autoptr(GError) refusal = NULL;

    return change(visit, &refusal) ? respond_redirect(visit, "%s/standing?done=1", visit->base)
                                   : show(visit, seat_refusal(visit, &refusal));
}
