/* The form that proposes a treaty. Its boxes become the lines of the terms. */
#include "seat_treaties.h"

/* A race's box has this before its name. */
#define PARTY_FIELD "with-"

static gboolean is_ticked(const Visit *visit, const char *name)
{
    return *visit_field(visit, name) != '\0';
}

static void markup_parties(const TreatyPage *page)
{
    Visit *visit = page->visit;

    markup(visit, "<fieldset><legend>%s</legend>\n", worded(visit, MEANING("treaty", "With")));
    FOR_EACH_RACE (const KnownRace, race, page->view) {
        g_autofree char *field = g_strconcat(PARTY_FIELD, race->name, NULL);

        if (!race->dead && race != page->view->own)
            markup_checkbox(visit, field, race->name,
                            is_ticked(visit, field) ||
                                g_strcmp0(visit_query(visit, "with"), race->name) == 0);
    }
    markup(visit, "</fieldset>\n");
}

static void markup_votes(const TreatyPage *page)
{
    Visit *visit = page->visit;
    const char *chosen = visit_field(visit, "vote");

    markup(visit, "<label>%s <select name=\"vote\">\n", worded(visit, "The parties vote"));
    seat_markup_option(visit, "", worded(visit, "Each as it likes"), chosen);
    seat_markup_option(visit, "EACH OTHER", worded(visit, "For each other, in a ring"), chosen);
    FOR_EACH_RACE (const KnownRace, race, page->view)
        if (!race->dead)
            seat_markup_option(visit, race->name,
                               worded(visit, MEANING("vote", "For %s"), race->name), chosen);
    markup(visit, "</select></label>\n");
}

void seat_markup_proposing(const TreatyPage *page, gboolean open)
{
    Visit *visit = page->visit;

    markup(visit, "<details class=\"card\" id=\"propose\"%s><summary>%s</summary>\n",
           open ? " open" : "", worded(visit, "Propose a treaty"));
    seat_adjustment_form(visit, &page->standpoint, "treaties", "PROPOSE");
    markup_parties(page);
    markup_checkbox(visit, "peace", worded(visit, "Peace with each other"),
                    is_ticked(visit, "peace"));
    markup_checkbox(visit, "sight", worded(visit, "Share what we see"), is_ticked(visit, "sight"));
    if (!page->view->rules->teams)
        markup_votes(page);
    markup_field(visit,
                 (FormField){"until", worded(visit, "Its last turn"), .type = "number",
                             .hint = worded(visit, "Leave it empty for no end. This is turn %d.",
                                            page->view->turn),
                             .optional = TRUE});
    markup_field(visit, (FormField){"text", worded(visit, "Anything else, in your own words"),
                                    .type = "textarea", .optional = TRUE});
    markup(
        visit, "<p class=\"faint\">%s</p>\n",
        worded(
            visit,
            "To propose is to sign. Once all have signed, the server gives these terms for every "
            "party, your votes too. It enforces nothing, and any party can publish the text."));
    markup_submit(visit, worded(visit, "Propose"));
    markup(visit, "</details>\n");
}

/* From the form, and not from the game: a race that has gone meanwhile must not drop out unseen. */
static GStrv ticked_races(const Visit *visit)
{
    g_autoptr(GStrvBuilder) races = g_strv_builder_new();
    GHashTableIter fields;
    void *name;

    g_hash_table_iter_init(&fields, visit->form);
    while (g_hash_table_iter_next(&fields, &name, NULL))
        if (g_str_has_prefix(name, PARTY_FIELD))
            g_strv_builder_add(races, (char *)name + strlen(PARTY_FIELD));
    return g_strv_builder_end(races);
}

static void add_term(GString *text, const char *term, const char *word)
{
    if (*word)
        g_string_append_printf(text, "%s %s\n", term, word);
}

int seat_propose(Visit *visit, GError **error)
{
    g_auto(GStrv) races = ticked_races(visit);
    g_autoptr(GString) text = g_string_new(is_ticked(visit, "peace") ? "PEACE\n" : "");

    if (!*races)
        return refuse(error, "tick at least one race");
    if (!adjustment_check_stays(seat_adjustment(visit), error))
        return 0;
    if (is_ticked(visit, "sight"))
        g_string_append(text, "SIGHT\n");
    add_term(text, "VOTE", visit_word(visit, "vote"));
    add_term(text, "UNTIL", visit_word(visit, "until"));
    g_string_append(text, visit_word(visit, "text"));
    return correspondence_propose(visit->host, visit->player, (const char *const *)races, text->str,
                                  error);
}
