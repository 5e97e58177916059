/* The stand-ins on the page of options. */
#include "galaxy/service/stand_ins.h"
#include "seat.h"

static void markup_list(Visit *visit, const Standpoint *standpoint, const GPtrArray *stand_ins)
{
    markup(visit, "<ul>\n");
    FOR_EACH (const StandIn, stand_in, stand_ins)
        markup(visit, "<li>%s</li>\n", visit_words(visit, stand_in_describe(stand_in)));
    markup(visit, "</ul>\n");
    seat_adjustment_form(visit, standpoint, "options", "no-stand-ins");
    markup_submit(visit,
                  visit_words(visit, message_plural("Remove %u stand-in", "Remove all %u stand-ins",
                                                    stand_ins->len, stand_ins->len)));
}

static void markup_offer(Visit *visit, const Standpoint *standpoint)
{
    gboolean posted = g_str_equal(visit_field(visit, "deed"), "stand-in");
    g_autofree char *usual = g_strdup_printf("%d", STAND_IN_TURNS);

    markup(visit, "<details%s><summary>%s</summary>\n", posted ? " open" : "",
           worded(visit, "Let somebody play for you"));
    markup_paragraph(visit,
                     worded(visit, "You are mailed a second password to pass on. It gives orders "
                                   "and reads reports, and you get a copy of each order. So it can "
                                   "declare war, and give your ships or votes away. It cannot "
                                   "change passwords, addresses or trust, act on treaties, read "
                                   "or write your letters, or quit."));
    seat_adjustment_form(visit, standpoint, "options", "stand-in");
    markup_field(visit, (FormField){.name = "turns",
                                    .label = worded(visit, "For how many turns"),
                                    .type = "number",
                                    .value = posted ? NULL : usual,
                                    .hint = worded(visit, "This one is the first. At most %d.",
                                                   STAND_IN_TURNS_MAX)});
    markup_field(visit, (FormField){.name = "address",
                                    .label = worded(visit, "Their mail address, if you like"),
                                    .type = "email",
                                    .hint = worded(visit, "It is sent a code. Once that comes "
                                                          "back, it gets your reports too."),
                                    .optional = TRUE});
    markup_submit(visit, worded(visit, "Mail me a stand-in's password"));
    markup(visit, "</details>\n");
}

void seat_markup_stand_ins(Visit *visit, const Standpoint *standpoint)
{
    g_autoptr(GPtrArray) stand_ins = stand_ins_of(visit->host, visit->player->seat);
    const char *done = visit_query(visit, "stand-ins");

    markup(visit, "<h2 id=\"stand-ins\">%s</h2>\n", worded(visit, "Stand-ins"));
    if (done)
        seat_markup_notice(visit, stand_ins->len
                                      ? worded(visit, "The password is on its way to you by mail.")
                                      : worded(visit, "You have no stand-in now."));
    if (stand_ins->len)
        markup_list(visit, standpoint, stand_ins);
    if (stand_ins->len < STAND_INS_MAX)
        markup_offer(visit, standpoint);
}

gboolean seat_change_stand_ins(Visit *visit, gboolean issue, GError **error)
{
    Adjustment adjustment = seat_adjustment(visit);

    return (issue ? adjustment_add_stand_in(adjustment, visit_word(visit, "turns"),
                                            visit_word(visit, "address"), error)
                  : adjustment_end_stand_ins(adjustment, error)) &&
           respond_redirect(visit, "%s/options?stand-ins=1#stand-ins", visit->base);
}
