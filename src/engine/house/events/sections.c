/* Events in a report. */
#include "events.h"

enum { SUMMARY_LINES_MAX = 5 };

static const Column columns[] = {
    {"#", "planet", RIGHT, NULL},
    {"N", "name", LEFT, NULL},
    {"O", "owner", LEFT, NULL},
    {"E", "event", LEFT, NULL},
    {.key = "text"},
    {.key = "changes"},
    {"", NULL, LEFT, NULL},
    {0},
};

/* In words, since no number in a report has a sign: "population down 12.00, materials up 3.50". */
static GString *describe_changes(const Incident *incident)
{
    GString *text = g_string_new(NULL);

    for (int figure = 0; figure < CHANGEABLE; figure++) {
        double amount = round2(fabs(incident->change[figure]));

        if (amount > 0)
            g_string_append_printf(text, "%s%s %s %.2f", text->len ? ", " : "",
                                   figure_names[figure],
                                   incident->change[figure] > 0 ? "up" : "down", amount);
    }
    return text->len ? text : g_string_append(text, "no change");
}

static void rows(Table *table, const View *view, const KnownRace *race G_GNUC_UNUSED)
{
    const GArray *incidents = view->house[HOUSE_EVENTS];

    for (guint i = 0; i < incidents->len; i++) {
        const Incident *incident = incident_at(incidents, i);
        const Event *event = deck_event(view->rules, incident->event);
        g_autoptr(GString) changes = describe_changes(incident);
        g_autofree char *story = g_strdup_printf("%s (%s)", event->text, changes->str);

        table_row(table, cell_count(incident->planet), cell_word(incident->planet_name),
                  cell_word(view->races[incident->owner].name), cell_word(event->name),
                  cell_word(event->text),
                  cell_word(g_string_chunk_insert_const(table->words, changes->str)),
                  cell_word(g_string_chunk_insert_const(table->words, story)));
    }
}

const Contents event_contents = {.columns = columns, .rows = rows};

void events_summarise(const View *view, GString *out)
{
    const GArray *incidents = view->house[HOUSE_EVENTS];
    int own = 0;

    for (guint i = 0; i < incidents->len; i++) {
        const Incident *incident = incident_at(incidents, i);

        if (incident->owner == view->reader && own++ < SUMMARY_LINES_MAX)
            g_string_append_printf(out, "At %s: %s\n", incident->planet_name,
                                   deck_event(view->rules, incident->event)->text);
    }
    if (own > SUMMARY_LINES_MAX)
        g_string_append_printf(out, "And %d more in the report.\n", own - SUMMARY_LINES_MAX);
}
