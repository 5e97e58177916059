/* The O options, a new password, and the way to a new address. */
#include "galaxy/service/post.h"
#include "languages.h"
#include "seat.h"

#define LANGUAGE_FIELD "LANG"

enum { CHOICES_MAX = 5 };

/* The choices are in the order of the option's words. */
static const struct {
    const char *heading; /* of the part that it begins; or NULL */
    const char *label;
    const char *choices[CHOICES_MAX];
} wordings[OPTIONS] = {
    [OPTION_GIFTS] = {SENTENCE("Your race"),
                      SENTENCE("Ships that other races give you"),
                      {SENTENCE("Refuse them"), SENTENCE("Take them")}},
    [OPTION_PACK] = {SENTENCE("What comes by mail"),
                     SENTENCE("A long report"),
                     {SENTENCE("In a ZIP file"), SENTENCE("In a GZIP file"),
                      SENTENCE("In an LHA file"), SENTENCE("In a COMPRESS file"),
                      SENTENCE("As text in the letter")}},
    [OPTION_HTML] = {NULL,
                     SENTENCE("The viewer, as a file"),
                     {SENTENCE("Do not attach it"), SENTENCE("Attach it")}},
    [OPTION_JSON] = {NULL,
                     SENTENCE("The JSON report, for programs"),
                     {SENTENCE("Do not attach it"), SENTENCE("Attach it")}},
    [OPTION_PROTOCOLS] = {NULL,
                          SENTENCE("The shots of battles"),
                          {SENTENCE("Of all that you saw"), SENTENCE("Only of your own")}},
    [OPTION_MEMORY] = {NULL,
                       SENTENCE("What you remember, in text reports"),
                       {SENTENCE("Leave it out"), SENTENCE("List it")}},
    [OPTION_CODE] = {NULL,
                     SENTENCE("The character set"),
                     {SENTENCE("UTF-8"), SENTENCE("ALT (CP866)"), SENTENCE("KOI8"),
                      SENTENCE("WIN (CP1251)")}},
    [OPTION_WRAP] = {NULL,
                     SENTENCE("A packed file"),
                     {SENTENCE("As an attachment"), SENTENCE("As uuencoded text")}},
    [OPTION_NEWS] = {NULL,
                     SENTENCE("The newspaper, the Galaxy TIMES"),
                     {SENTENCE("Do not send it"), SENTENCE("Send it")}},
};

/* The field with what the form first showed, by which only the player's own changes are made. */
static const char *name_of_shown(Visit *visit, const char *name)
{
    return visit_keep(visit, g_strconcat("was_", name, NULL));
}

/* NULL if the player has left it as it was. */
static const char *changed_word(Visit *visit, const char *name)
{
    const char *word = visit_word(visit, name);

    return *word && !g_str_equal(word, visit_word(visit, name_of_shown(visit, name))) ? word : NULL;
}

static const char *posted_or(Visit *visit, const char *name, const char *word)
{
    return *visit_field(visit, name) ? visit_field(visit, name) : word;
}

/* Returns the word to mark as chosen. */
static const char *begin_choices(Visit *visit, const char *name, const char *label,
                                 const char *present)
{
    const char *shown = name_of_shown(visit, name);

    markup_hidden(visit, shown, posted_or(visit, shown, present));
    markup(visit, "<label>%s <select name=\"%s\">\n", label, name);
    return posted_or(visit, name, present);
}

static void markup_languages(Visit *visit)
{
    const Seat *seat = visit->player->seat;
    const char *chosen = begin_choices(visit, LANGUAGE_FIELD, worded(visit, "Language"),
                                       seat->language ? seat->language->code : "");

    if (!seat->language)
        seat_markup_option(
            visit, "",
            worded(visit, "The game's: %s",
                   visit_keep(visit, language_name(post_language(visit->host, seat)))),
            chosen);
    for (const Language *const *each = languages; *each; each++)
        seat_markup_option(visit, (*each)->code, visit_keep(visit, language_name(*each)), chosen);
    markup(visit, "</select><small>%s</small></label>\n",
           worded(visit, "The pages of this game follow your choice too."));
}

static void markup_choices(Visit *visit, PlayerOption option, const char *present)
{
    const OptionForm *form = &option_forms[option];
    Message *warning =
        option == OPTION_PACK ? packer_warning(visit->player->seat->packing.packer) : NULL;

    if (wordings[option].heading)
        markup(visit, "<h2>%s</h2>\n",
               visit_words(visit, message_marked(wordings[option].heading)));
    const char *chosen = begin_choices(
        visit, form->name, visit_words(visit, message_marked(wordings[option].label)), present);

    for (int i = 0; form->words[i]; i++)
        seat_markup_option(visit, form->words[i],
                           visit_words(visit, message_marked(wordings[option].choices[i])), chosen);
    markup(visit, "</select>");
    if (warning)
        markup(visit, "<small>%s</small>", visit_words(visit, warning));
    markup(visit, "</label>\n");
}

static void markup_forms(Visit *visit, const Standpoint *standpoint, const char *const *words)
{
    seat_markup_consequences(visit, standpoint);
    seat_adjustment_form(visit, standpoint, "options", "options");
    for (int option = 0; option < OPTIONS; option++)
        markup_choices(visit, option, words[option]);
    markup_languages(visit);
    markup_submit(visit, worded(visit, "Save"));
}

static void markup_own_forms(Visit *visit, const Standpoint *standpoint)
{
    seat_markup_stand_ins(visit, standpoint);
    markup(visit, "<h2>%s</h2>\n<details><summary>%s</summary>\n", worded(visit, "Your password"),
           worded(visit, "Get a new one"));
    markup_paragraph(visit,
                     worded(visit, "The server chooses it, and mails it to you. Every device "
                                   "is signed out of this game, and so is this one."));
    seat_adjustment_form(visit, standpoint, "options", "password");
    markup_submit(visit, worded(visit, "Mail me a new password"));
    markup(visit, "</details>\n");
    markup(visit, "<h2>%s</h2>\n<p class=\"actions\"><a href=\"%s/address\">%s</a></p>\n",
           worded(visit, "Your address"), visit->base, worded(visit, "Change your address"));
}

static gboolean show(Visit *visit, const GError *refusal)
{
    Standpoint standpoint = overview_standpoint(visit->host, visit->player);
    const char *saved = visit_query(visit, "saved");
    const char *words[OPTIONS];

    seat_game_frame(visit, "options", worded(visit, "Options"));
    markup_error(visit, refusal);
    if (saved)
        seat_markup_notice(visit,
                           g_str_equal(saved, "1")
                               ? worded(visit, "Your options are saved.")
                               : worded(visit, "Nothing had changed, so no order was given."));
    if (!overview_options(visit->host, visit->player, words, NULL)) {
        markup_paragraph(visit, worded(visit, "Options can be set only while your race plays. For "
                                              "a new address, write to the game master."));
        return frame_end(visit);
    }
    markup_forms(visit, &standpoint, words);
    if (!visit->player->stand_in)
        markup_own_forms(visit, &standpoint);
    return frame_end(visit);
}

gboolean seat_options(Visit *visit, G_GNUC_UNUSED GError **error)
{
    return show(visit, NULL);
}

static gboolean save(Visit *visit, GError **error)
{
    const char *words[OPTIONS], *code = changed_word(visit, LANGUAGE_FIELD);
    const Language *language = code ? language_read(code, error) : NULL;
    gboolean changed;

    if (code && !language)
        return FALSE;
    for (int option = 0; option < OPTIONS; option++)
        words[option] = changed_word(visit, option_forms[option].name);
    if (!adjustment_set_options(seat_adjustment(visit), words, language, &changed, error))
        return FALSE;
    if (language)
        languages_remember(visit, language);
    return respond_redirect(visit, "%s/options?saved=%d", visit->base, changed);
}

static gboolean change(Visit *visit, const char *deed, GError **error)
{
    if (g_str_equal(deed, "password"))
        return adjustment_renew_password(seat_adjustment(visit), error) &&
               respond_redirect(visit, "/password-sent");
    if (g_str_equal(deed, "stand-in") || g_str_equal(deed, "no-stand-ins"))
        return seat_change_stand_ins(visit, g_str_equal(deed, "stand-in"), error);
    return save(visit, error);
}

gboolean seat_change_options(Visit *visit, G_GNUC_UNUSED GError **error)
{
    g_autoptr(GError) refusal = NULL;

    return change(visit, visit_field(visit, "deed"), &refusal) ||
           show(visit, seat_refusal(visit, &refusal));
}

gboolean seat_password_sent(Visit *visit, G_GNUC_UNUSED GError **error)
{
    frame_begin(visit, worded(visit, "A new password"), NULL);
    markup_paragraph(visit, worded(visit, "Your new password is on its way by mail. The old one no "
                                          "longer works, and every device is signed out of that "
                                          "game."));
    markup(visit, "<p class=\"actions\">");
    markup_link(visit, "/sign-in", worded(visit, "Sign in again"));
    markup(visit, "</p>\n");
    return frame_end(visit);
}
