/* The [event NAME] sections of a rule set. */
#include "events.h"
#include "galaxy/base/embedded.h"
#include "galaxy/base/error.h"
#include "galaxy/base/text.h"

#define USUAL_EVENTS "rules/house/events.conf"

enum { EVENTS_MAX = 200, TEXT_LENGTH = 160 };

static const char *const figure_names[] = {"population", "industry",  "colonists",
                                           "capital",    "materials", "size",
                                           "resources",  "turn",      NULL};

static const char *const event_keys[] = {"text",      "when",    "population", "industry",
                                         "colonists", "capital", "materials",  NULL};

/* The groups of a pattern that matches the whole text, from 1; or NULL. */
static GStrv match(const char *pattern, const char *text)
{
    GStrv parts = g_regex_split_simple(pattern, text, G_REGEX_CASELESS, 0);

    if (g_strv_length(parts) < 2)
        g_clear_pointer(&parts, g_strfreev);
    return parts;
}

static gboolean read_conditions(Event *event, const char *text, GError **error)
{
    g_auto(GStrv) conditions = g_regex_split_simple(",|\\band\\b", text, G_REGEX_CASELESS, 0);

    for (char **condition = conditions; *condition; condition++) {
        g_auto(GStrv) parts = match("^\\s*(\\w+)\\s*([<>])(=?)\\s*(\\S+)\\s*$", *condition);
        int figure = parts ? text_keyword(parts[1], figure_names) : -1;
        double bound;

        if (figure < 0 || !number_parse(parts[4], &bound))
            return fail(error, EX_CONFIG,
                        "when: write conditions such as 'population >= 100 and size < 500', on "
                        "population, industry, colonists, capital, materials, size, resources or "
                        "turn");

        double slack = *parts[3] ? SLACK : -SLACK;

        if (*parts[2] == '>')
            event->least[figure] = fmax(event->least[figure], bound - slack);
        else
            event->most[figure] = fmin(event->most[figure], bound + slack);
    }
    return TRUE;
}

static gboolean read_change(Event *event, int figure, const char *text, GError **error)
{
    g_auto(GStrv) parts = match("^([-+])\\s*([0-9.]+)\\s*(%?)$", text);
    double amount;

    if (!parts || !number_parse(parts[2], &amount) || (*parts[3] && amount > 100))
        return fail(error, EX_CONFIG,
                    "%s: write a change with its sign, such as +50 or -10%% (at most 100%%)",
                    figure_names[figure]);
    amount = *parts[1] == '-' ? -amount : amount;
    if (*parts[3])
        event->share[figure] = amount / 100;
    else
        event->added[figure] = amount;
    return TRUE;
}

/* As mk/messages.mk extracts it. The meaning keeps a game master's text apart from all other
 * sentences. */
static char *sentence_of(const char *text)
{
    GString *sentence = g_string_new(text);

    g_string_replace(sentence, "%", "%%", 0);
    return g_string_free(g_string_prepend(sentence, "event" MEANING_END), FALSE);
}

static void clear_event(void *event)
{
    g_free(((Event *)event)->sentence);
}

static gboolean read_event(Event *event, const Outcome *outcome, GError **error)
{
    const char *text = outcome_value(outcome, "text"), *when = outcome_value(outcome, "when");
    g_autofree char *line = text ? text_one_line(text, TEXT_LENGTH) : NULL;

    *event = (Event){.outcome = outcome};
    if (!name_tidy(outcome->name, event->name) || strcmp(event->name, outcome->name) != 0)
        return fail(error, EX_CONFIG,
                    "its name must be one word of up to %d Latin letters, "
                    "digits, - or _",
                    NAME_LENGTH);
    if (!text || !*text || strcmp(text, line) != 0)
        return fail(error, EX_CONFIG, "text: must be one line of 1 to %d characters", TEXT_LENGTH);
    event->sentence = sentence_of(text);
    for (int figure = 0; figure < FIGURES; figure++) {
        event->least[figure] = -INFINITY;
        event->most[figure] = INFINITY;
    }
    for (int figure = 0; figure < CHANGEABLE; figure++) {
        const char *change = outcome_value(outcome, figure_names[figure]);

        if (change && !read_change(event, figure, change, error))
            return FALSE;
    }
    return !when || read_conditions(event, when, error);
}

/* A game keeps the usual events as if they had been listed, and so outlasts changes to them. */
static gboolean list_usual_events(Rules *rules, GError **error)
{
    g_autoptr(GKeyFile) usual = settings_load(embedded_text(USUAL_EVENTS), USUAL_EVENTS, NULL);
    g_autoptr(GKeyFile) own =
        settings_load(rules->events.listed ? rules->events.listed : "", "events", NULL);
    g_auto(GStrv) sections = g_key_file_get_groups(usual, NULL);

    for (char **section = sections; own && *section; section++)
        if (g_key_file_has_group(own, *section))
            return fail(error, EX_CONFIG,
                        "[%s] is one of the usual events; choose another name, or write "
                        "usual = false in [events]",
                        *section);
    settings_parse(events_rule.keys, rules, embedded_text(USUAL_EVENTS), USUAL_EVENTS, NULL);
    rules->events.usual = FALSE;
    return TRUE;
}

gboolean deck_prepare(Rules *rules, GError **error)
{
    EventRules *own = &rules->events;
    Deck *deck = own->deck = g_new0(Deck, 1);

    deck->events = g_array_new(FALSE, TRUE, sizeof(Event));
    g_array_set_clear_func(deck->events, clear_event);
    if (own->usual && !list_usual_events(rules, error))
        return FALSE;
    deck->switches =
        switches_parse(own->listed ? own->listed : "", "events", figure_names, event_keys, error);
    if (!deck->switches)
        return FALSE;

    const Switch *choice = switches_find(deck->switches, "event");

    if (!choice)
        return fail(error, EX_CONFIG,
                    "[events] usual: if it is false, add an [event NAME] section");
    if (choice->outcomes->len > EVENTS_MAX)
        return fail(error, EX_CONFIG,
                    "[event NAME]: %u events, with any usual ones; the most is %d",
                    choice->outcomes->len, EVENTS_MAX);
    g_array_set_size(deck->events, choice->outcomes->len);
    for (guint i = 0; i < choice->outcomes->len; i++) {
        const Outcome *outcome = choice->outcomes->pdata[i];

        if (!read_event(&g_array_index(deck->events, Event, i), outcome, error)) {
            error_prefix(error, "[event %s] ", outcome->name);
            return FALSE;
        }
    }
    return TRUE;
}

void deck_clear(Rules *rules)
{
    Deck *deck = rules->events.deck;

    if (!deck)
        return;
    g_clear_pointer(&deck->switches, g_ptr_array_unref);
    g_array_unref(deck->events);
    g_free(deck);
}
