/* Treaties and trust in the JSON report. */
#include "galaxy/engine/deal.h"
#include "galaxy/format/treaty.h"
#include "treaties.h"

static void null_json(const char *key, GString *out)
{
    json_next(key, out);
    g_string_append(out, "null");
}

static void count_unless_0(const char *key, int count, GString *out)
{
    if (count)
        json_member(key, cell_count(count), out);
    else
        null_json(key, out);
}

static void race_or_null(const char *key, const char *const *names, int race, GString *out)
{
    if (race == NO_RACE)
        null_json(key, out);
    else
        json_text(key, names[race], out);
}

static void wares_json(const char *key, const double *wares, GString *out)
{
    json_open(key, "{", out);
    for (int ware = 0; ware < POINTS; ware++)
        if (wares[ware] > 0)
            json_exact(ware_names[ware], wares[ware], out);
    g_string_append_c(out, '}');
}

static void deal_json(const Treaty *treaty, int holder, GString *out)
{
    Barter barter;

    if (!treaty_deal(treaty, holder, &barter))
        return;
    json_open("deal", "{", out);
    wares_json("give", barter.give, out);
    wares_json("get", barter.get, out);
    count_unless_0("turn", deal_turn(treaty), out);
    g_string_append_c(out, '}');
}

static void terms_json(const Treaty *treaty, const char *const *names, int holder, GString *out)
{
    const TreatyTerms *terms = &treaty->terms;

    json_open("terms", "{", out);
    json_flag("peace", terms->peace, out);
    json_flag("sight", terms->sight, out);
    race_or_null("vote", names, terms->vote, out);
    json_flag("each_other", terms->ring, out);
    count_unless_0("until", terms->until, out);
    deal_json(treaty, holder, out);
    g_string_append_c(out, '}');
}

static void parties_json(const Treaty *treaty, const char *const *names, GString *out)
{
    json_text("proposer", names[treaty_proposer(treaty)], out);
    json_open("parties", "[", out);
    FOR_EACH_IN (const int, party, treaty->parties)
        json_text(NULL, names[*party], out);
    g_string_append_c(out, ']');
    json_open("signed", "[", out);
    FOR_EACH_IN (const int, party, treaty->parties)
        if (treaty_signed_by(treaty, *party))
            json_text(NULL, names[*party], out);
    g_string_append_c(out, ']');
}

static void event_json(const TreatyEvent *event, const char *const *names, int holder,
                       const Language *language, GString *out)
{
    g_autoptr(Message) sentence = treaty_event_told(event, names, holder);
    g_autofree char *text = message_text(sentence, language);

    json_open(NULL, "{", out);
    json_member("turn", cell_count(event->turn), out);
    json_text("event", treaty_event_names[event->kind], out);
    race_or_null("race", names, event->race, out);
    count_unless_0("planet", event->planet, out);
    json_text("text", text, out);
    g_string_append_c(out, '}');
}

static void treaty_json(const Treaty *treaty, const char *const *names, int holder,
                        const Language *language, GString *out)
{
    json_open(NULL, "{", out);
    json_text("race", names[holder], out);
    json_member("number", cell_count(treaty->number), out);
    json_text("state", treaty_state_names[treaty->state], out);
    parties_json(treaty, names, out);
    json_text("text", treaty->text, out);
    terms_json(treaty, names, holder, out);
    count_unless_0("lapses", treaty->state == TREATY_PROPOSED ? treaty_lapse_turn(treaty) : 0, out);
    json_open("history", "[", out);
    FOR_EACH_IN (const TreatyEvent, event, treaty->history)
        event_json(event, names, holder, language, out);
    g_string_append(out, "]}");
}

void treaties_json(Table *table, const View *view, GString *out)
{
    g_autofree const char **names = names_in_view(view);

    g_string_append_c(out, '[');
    for (int race = 0; race < view->race_count; race++) {
        const Race *whole = view->races[race].whole;

        FOR_EACH (const Treaty, treaty, whole ? whole->treaties : NULL)
            treaty_json(treaty, names, race, table->language, out);
    }
    g_string_append_c(out, ']');
}

/* `marks` has one for each race, or is NULL. */
static void marked_races_json(const View *view, const guint8 *marks, GString *out)
{
    g_string_append_c(out, '[');
    for (int race = 0; marks && race < view->race_count; race++)
        if (marks[race])
            json_text(NULL, view->races[race].name, out);
    g_string_append_c(out, ']');
}

void trusted_json(Table *table G_GNUC_UNUSED, const View *view, GString *out)
{
    marked_races_json(view, view->own ? view->own->whole->trust : NULL, out);
}

void informants_json(Table *table G_GNUC_UNUSED, const View *view, GString *out)
{
    marked_races_json(view, view->own ? view->own->whole->informants : NULL, out);
}
