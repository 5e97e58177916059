/* The sections of Z T: a race's treaties, and who shares sight with whom. */
#include "treaties.h"

#include "galaxy/format/treaty.h"

static Message *describe_state(const Treaty *treaty, const char *const *names)
{
    switch (treaty->state) {
    case TREATY_PROPOSED:
        return message_of("It waits for %p to sign, and lapses when turn %d is run.\n",
                          treaty_unsigned(treaty, names), treaty_lapse_turn(treaty));
    case TREATY_IN_FORCE:
        return treaty->terms.until ? message_of("It is in force, until turn %d has been run.\n",
                                                treaty->terms.until)
                                   : message_of("It is in force.\n");
    case TREATY_BROKEN:
    case TREATY_ENDED:
        return message_of("It is no longer in force.\n");
    default:
        return message_of("It never came into force.\n");
    }
}

static void add_treaty(const Treaty *treaty, const char *const *names, int holder,
                       gboolean is_reader, Message *text)
{
    Message *others = treaty_others(treaty, names, holder);

    if (is_reader)
        say(text, "Treaty %d, with %p:\n", treaty->number, others);
    else
        say(text, "Treaty %d of %s, with %p:\n", treaty->number, names[holder], others);
    say_plain(text, "%p%p", words_quoted(treaty->text), describe_state(treaty, names));
    FOR_EACH_IN (const TreatyEvent, event, treaty->history)
        say(text, "  Turn %d: %p\n", event->turn, treaty_event_told(event, names, holder));
    say_plain(text, "\n");
}

static void append_section(const char *title, Message *text, const Language *language, GString *out)
{
    if (message_is_empty(text))
        say_plain(text, "%p\n", message_of("None.\n"));
    text_title(title, out);
    message_append(text, language, out);
    message_free(text);
}

static void treaties_text(Table *table, const View *view, const char *title, GString *out)
{
    g_autofree const char **names = names_in_view(view);
    Message *text = message_new();

    for (int race = 0; race < view->race_count; race++) {
        const Race *whole = view->races[race].whole;

        FOR_EACH (const Treaty, treaty, whole ? whole->treaties : NULL)
            add_treaty(treaty, names, race, race == view->reader, text);
    }
    append_section(title, text, table->language, out);
}

static void add_trust(const View *view, const KnownRace *race, Message *text)
{
    for (int other = 0; other < view->race_count; other++) {
        const char *name = view->races[other].name;

        if (race->whole->trust[other] == TRUST_BY_HAND)
            say(text, "%s shows %s what it sees, by O TRUSTON.\n", race->name, name);
        else if (race->whole->trust[other] == TRUST_BY_TREATY)
            say(text, "%s shows %s what it sees, by treaty.\n", race->name, name);
    }
}

static void trust_text(Table *table, const View *view, const char *title, GString *out)
{
    Message *text = message_new();

    FOR_EACH_RACE (const KnownRace, race, view)
        if (race->whole)
            add_trust(view, race, text);
    for (int other = 0; view->own && other < view->race_count; other++)
        if (view->own->whole->informants[other])
            say(text, "%s showed %s what it saw in turn %d.\n", view->races[other].name,
                view->own->name, view->turn);
    if (!message_is_empty(text))
        say_plain(text, "\n");
    append_section(title, text, table->language, out);
}

static void no_text(Table *table G_GNUC_UNUSED, const View *view G_GNUC_UNUSED,
                    const char *title G_GNUC_UNUSED, GString *out G_GNUC_UNUSED)
{
}

gboolean master_wants_treaties(const View *view)
{
    if (view->own)
        return FALSE;
    FOR_EACH_RACE (const KnownRace, race, view) {
        if (race->whole->treaties->len)
            return TRUE;
        for (int other = 0; other < view->race_count; other++)
            if (race->whole->trust[other])
                return TRUE;
    }
    return FALSE;
}

const Contents treaty_contents = {treaties_text, treaties_json};
const Contents trusted_contents = {trust_text, trusted_json};
/* The text has both ways in one section. */
const Contents informant_contents = {no_text, informants_json};
