/* The page that takes a mailed code. */
#include "club.h"
#include "galaxy/service/confirming.h"
#include "galaxy/service/devices.h"
#include "identify.h"

static gboolean show_form(Visit *visit, const GError *refusal)
{
    gboolean sent = visit_query(visit, "sent") != NULL;

    frame_begin(
        visit, sent ? worded(visit, "Check your mail") : worded(visit, MEANING("title", "Confirm")),
        "confirm.js");
    markup_refusal(visit, refusal);
    markup_paragraph(visit, sent ? worded(visit, "A letter is on its way. Open its link, or type "
                                                 "its code here, within two days.")
                                 : worded(visit, "Press the button to go ahead with what the "
                                                 "letter describes."));
    markup_form(visit, CONFIRMING_PAGE);
    markup_field(visit, (FormField){"code", worded(visit, "The code in the letter"),
                                    .autocomplete = "one-time-code"});
    markup_submit(visit, worded(visit, "Confirm"));
    if (sent)
        markup(visit, "<p class=\"faint\">%s</p>\n",
               worded(visit,
                      "No letter? Look in your spam folder. One mailbox gets only a few of "
                      "these in an hour, and when many people ask at once they come later."));
    return frame_end(visit);
}

gboolean club_code_form(Visit *visit, G_GNUC_UNUSED GError **error)
{
    return show_form(visit, NULL);
}

/* People paste the letter's whole line, or its link. */
static const char *typed_code(Visit *visit)
{
    const char *typed = visit_word(visit, "code"), *code = typed + strlen(typed);

    while (code > typed && !strchr("# \t", code[-1]))
        code--;
    return code;
}

static const struct {
    const char *word, *title, *text;
} endings[] = {
    [CONFIRMED_APPLICATION] = {"application", SENTENCE("You have applied"),
                               SENTENCE("Your address is confirmed, and your application waits for "
                                        "the game master. If it is accepted, a letter brings your "
                                        "password, and you can sign in.")},
    [CONFIRMED_STANDBY] = {"standby", SENTENCE("Your address is confirmed"),
                           SENTENCE(
                               "A letter tells you whether you are on the list. When a seat "
                               "falls to you, another brings its password, and you can sign in.")},
    [CONFIRMED_WITHDRAWAL] = {"withdrawal", SENTENCE("Your withdrawal is confirmed"),
                              SENTENCE("A letter lists what was taken back.")},
};

/* The code may be from a stranger's letter, and must not put that one's seat in the place of the
 * browser's own. */
static gboolean has_seat_in(Visit *visit, gint64 game)
{
    g_autoptr(GPtrArray) players = devices_players(visit->host, visit->device);

    FOR_EACH (const Player, player, players)
        if (player->hosted->id == game)
            return TRUE;
    return FALSE;
}

gboolean club_confirm(Visit *visit, GError **error)
{
    g_autoptr(GError) refusal = NULL;
    g_autoptr(Seat) seat = NULL;

    if (!identify_guess(visit, &refusal))
        return show_form(visit, refusal);
    Confirmed outcome =
        confirming_redeem(visit->host, typed_code(visit), visit->client, &seat, &refusal);

    if (outcome == CONFIRMED_NOTHING)
        return show_form(visit, refusal);
    identify_guess_was_right(visit);
    if (outcome == CONFIRMED_IN_VAIN) {
        if (refusal)
            g_propagate_error(error, g_steal_pointer(&refusal));
        return FALSE;
    }
    if (outcome != CONFIRMED_SEAT)
        return respond_redirect(visit, "/confirmed/%s", endings[outcome].word);
    if (seat && !has_seat_in(visit, seat->game))
        identify_sign_in(visit, seat, NULL);
    return respond_redirect(visit, "/play");
}

gboolean club_confirmed(Visit *visit, GError **error)
{
    for (gsize i = 0; i < G_N_ELEMENTS(endings); i++) {
        if (g_strcmp0(endings[i].word, visit_part(visit, "what")) != 0)
            continue;
        frame_begin(visit, visit_words(visit, message_marked(endings[i].title)), NULL);
        markup_paragraph(visit, visit_words(visit, message_marked(endings[i].text)));
        markup_button(visit, "/", worded(visit, "Back to the club"));
        return frame_end(visit);
    }
    return reject(visit, 404, "not_found", error, "there is no such page");
}
