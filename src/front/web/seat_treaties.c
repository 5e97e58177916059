/* The page of a race's treaties, and of who shares sight with it. */
#include "seat_treaties.h"

/* ---- Treaties ---- */

typedef enum { TO_ANSWER, WAITING, IN_FORCE, OVER } Shelf;

static Shelf shelf_of(const Treaty *treaty, int reader)
{
    if (treaty->state == TREATY_PROPOSED)
        return treaty_signed_by(treaty, reader) ? WAITING : TO_ANSWER;
    return treaty->state == TREATY_IN_FORCE ? IN_FORCE : OVER;
}

/* The latest first. */
static void markup_shelf(const TreatyPage *page, Shelf shelf, const char *title)
{
    const GPtrArray *treaties = page->view->own->whole->treaties;
    int shown = 0;

    for (guint i = treaties->len; i-- > 0;) {
        if (shelf_of(treaties->pdata[i], page->view->reader) != shelf)
            continue;
        if (!shown++)
            markup_heading(page->visit, title);
        seat_markup_treaty(page, treaties->pdata[i]);
    }
}

/* ---- Sight ---- */

/* NULL for none. */
static Message *races_marked(const TreatyPage *page, const guint8 *marks)
{
    Message *list = message_new();

    for (int race = 0; race < page->view->race_count; race++)
        if (marks[race])
            say_plain(list, "%s", page->names[race]);
    return message_is_empty(list) ? (message_free(list), NULL) : message_list(list, LIST_AND);
}

/* A form that names one of the other living races which are trusted now, or one that is not. */
static void markup_trust_form(const TreatyPage *page, gboolean trusted)
{
    Visit *visit = page->visit;
    const View *view = page->view;
    int choices = 0;

    for (int race = 0; race < view->race_count; race++) {
        if (race == view->reader || view->races[race].dead ||
            (view->own->whole->trust[race] != NO_TRUST) != trusted)
            continue;
        if (!choices++) {
            markup(visit, "<div class=\"quiet\">");
            seat_adjustment_form(visit, &page->standpoint, "treaties",
                                 trusted ? "TRUSTOFF" : "TRUSTON");
            markup(visit,
                   "<label>%s <select name=\"race\" required>\n<option value=\"\"></option>\n",
                   trusted ? worded(visit, "Stop sharing your sight with")
                           : worded(visit, "Share your sight with"));
        }
        seat_markup_option(visit, page->names[race],
                           race_promise_of_sight(view->own->whole, race)
                               ? worded(visit, "%s (promised by treaty)", page->names[race])
                               : page->names[race],
                           "");
    }
    if (!choices)
        return;
    markup(visit, "</select></label>\n");
    markup_submit(visit, trusted ? worded(visit, "Stop sharing") : worded(visit, "Share"));
    markup(visit, "</div>\n");
}

static void markup_sight(const TreatyPage *page)
{
    Visit *visit = page->visit;
    const Race *race = page->view->own->whole;
    Message *informants = races_marked(page, race->informants);
    Message *trusted = races_marked(page, race->trust);

    markup(visit, "<h2 id=\"sight\">%s</h2>\n", worded(visit, "Shared sight"));
    markup_paragraph(
        visit, informants ? worded(visit, "In this turn you have the sight of %p.", informants)
                          : worded(visit, "In this turn you have the sight of nobody."));
    markup_paragraph(visit, trusted ? worded(visit, "You share yours with %p.", trusted)
                                    : worded(visit, "You share yours with nobody."));
    if (!page->may_act)
        return;
    markup(visit, "<p class=\"faint\">%s</p>\n",
           worded(visit, "From the next turn they see your planets, the others that you see, and "
                         "the ships in orbit "
                         "there. They never see routes, fleets, votes or standing orders."));
    markup_trust_form(page, FALSE);
    markup_trust_form(page, TRUE);
}

/* ---- The page ---- */

/* A refused proposal comes first, right below its cause. */
static void markup_treaties(const TreatyPage *page, gboolean proposing)
{
    Visit *visit = page->visit;
    gboolean may_propose = page->may_act && !visit->player->seat->muted;

    if (visit->player->stand_in)
        seat_markup_notice(
            visit, worded(visit, "As a stand-in you can read the treaties, and not act on them."));
    else if (page->may_act && !may_propose)
        seat_markup_notice(
            visit, worded(visit, "You are muted, and can only sign, refuse or break a treaty."));
    if (may_propose)
        seat_markup_proposing(page, proposing);
    if (page->may_act && page->standpoint.state != SEAT_WAITING)
        seat_markup_consequences(visit, &page->standpoint);
    else if (page->may_act)
        markup(visit, "<p class=\"faint\">%s</p>\n",
               worded(visit, "Any change here but a proposal counts as your order for this turn, "
                             "so you will get no reminder."));
    if (!page->view->own->whole->treaties->len)
        markup_paragraph(visit, worded(visit, "You have no treaties."));
    markup_shelf(page, TO_ANSWER, worded(visit, "For you to answer"));
    markup_shelf(page, WAITING, worded(visit, "Waiting for others"));
    markup_shelf(page, IN_FORCE, worded(visit, "In force"));
    markup_sight(page);
    markup_shelf(page, OVER, worded(visit, "No longer open"));
}

static gboolean show(Visit *visit, const GError *refusal, gboolean proposing)
{
    const Player *player = visit->player;
    g_autoptr(Snapshot) snapshot = overview_treaties(visit->host, player, NULL);
    TreatyPage page = {visit, overview_standpoint(visit->host, player),
                       .may_act = player->hosted->phase == GAME_RUNNING && !player->stand_in};

    seat_game_frame(visit, "treaties", worded(visit, "Treaties"));
    markup_error(visit, refusal);
    if (!snapshot) {
        seat_markup_standpoint(visit, &page.standpoint);
        return frame_end(visit);
    }
    page.view = snapshot_view(snapshot);
    g_autofree const char **names = names_in_view(page.view);

    page.names = names;
    markup_treaties(&page, proposing);
    return frame_end(visit);
}

gboolean seat_treaties(Visit *visit, G_GNUC_UNUSED GError **error)
{
    return show(visit, NULL, visit_query(visit, "with") != NULL);
}

/* Returns the part of the page that shows what has changed. */
static char *change(Visit *visit, const char *deed, GError **error)
{
    Adjustment adjustment = seat_adjustment(visit);
    gboolean trusts = g_str_equal(deed, "TRUSTON");

    if (trusts || g_str_equal(deed, "TRUSTOFF"))
        return adjustment_trust(adjustment, visit_word(visit, "race"), trusts, error)
                   ? g_strdup("sight")
                   : NULL;
    int number = g_str_equal(deed, "PROPOSE")
                     ? seat_propose(visit, error)
                     : adjustment_treat(adjustment, deed, visit_word(visit, "number"),
                                        visit_word(visit, "mark"), error);

    return number ? g_strdup_printf("treaty-%d", number) : NULL;
}

gboolean seat_change_treaties(Visit *visit, G_GNUC_UNUSED GError **error)
{
    const char *deed = visit_word(visit, "deed");
    g_autoptr(GError) refusal = NULL;
    g_autofree char *part = change(visit, deed, &refusal);

    return part ? respond_redirect(visit, "%s/treaties#%s", visit->base, part)
                : show(visit, seat_refusal(visit, &refusal), g_str_equal(deed, "PROPOSE"));
}
