/* Events in reports, pieces and game files. */
#include "galaxy/engine/events.h"

#include "house.h"

/* ---- The report ---- */

enum { SUMMARY_LINES_MAX = 5 };

/* In words, since no number in a report has a sign. */
static Message *change_message(int figure, gboolean up, double amount)
{
    switch (figure) {
    case POPULATION:
        return up ? message_of("population up %.2f", amount)
                  : message_of("population down %.2f", amount);
    case INDUSTRY:
        return up ? message_of("industry up %.2f", amount)
                  : message_of("industry down %.2f", amount);
    case COLONISTS:
        return up ? message_of("colonists up %.2f", amount)
                  : message_of("colonists down %.2f", amount);
    case CAPITAL:
        return up ? message_of("capital up %.2f", amount) : message_of("capital down %.2f", amount);
    default:
        return up ? message_of("materials up %.2f", amount)
                  : message_of("materials down %.2f", amount);
    }
}

static Message *describe_changes(const Incident *incident)
{
    Message *changes = message_new();

    for (int figure = 0; figure < CHANGEABLE; figure++) {
        double amount = round2(fabs(incident->change[figure]));

        if (amount > 0)
            message_add(changes, change_message(figure, incident->change[figure] > 0, amount));
    }
    return message_is_empty(changes) ? say(changes, "no change")
                                     : message_list(changes, LIST_COMMAS);
}

/* Takes the message over. The table keeps the text. */
static const char *cell_text(Table *table, Message *message)
{
    g_autofree char *text = message_text(message, table->language);

    message_free(message);
    return g_string_chunk_insert_const(table->words, text);
}

static void rows(Table *table, const View *view, const KnownRace *race G_GNUC_UNUSED)
{
    const GArray *incidents = view->house[HOUSE_EVENTS];

    FOR_EACH_IN (const Incident, incident, incidents) {
        const Event *event = deck_event(view->rules, incident->event);
        const char *text = cell_text(table, message_marked(event->sentence));
        const char *changes = cell_text(table, describe_changes(incident));

        table_row(table);
        table_count(table, "#", "planet", incident->planet);
        table_word(table, "N", "name", incident->planet_name);
        table_word(table, "O", "owner", view->races[incident->owner].name);
        table_word(table, "E", "event", event->name);
        table_word(table, NULL, "text", text);
        table_word(table, NULL, "changes", changes);
        /* The last column, since the others are padded by bytes. */
        table_word(table, "", NULL, cell_text(table, message_plain("%s (%s)", text, changes)));
    }
}

/* People and industry are what a planet produces with, so they count before any stock. */
static int worst_first(const void *first, const void *second)
{
    const double *a = (*(const Incident *const *)first)->change;
    const double *b = (*(const Incident *const *)second)->change;
    int order = compare_numbers(a[POPULATION] + a[INDUSTRY], b[POPULATION] + b[INDUSTRY]);

    return order ? order
                 : compare_numbers(a[COLONISTS] + a[CAPITAL] + a[MATERIALS],
                                   b[COLONISTS] + b[CAPITAL] + b[MATERIALS]);
}

static void summary(const View *view, Message *lines)
{
    const GArray *incidents = view->house[HOUSE_EVENTS];
    g_autoptr(GPtrArray) own = g_ptr_array_new();
    int told = 0;

    FOR_EACH_IN (Incident, incident, incidents)
        if (incident->owner == view->reader)
            g_ptr_array_add(own, incident);
    g_ptr_array_sort(own, worst_first);
    FOR_EACH (const Incident, incident, own)
        if (told++ < SUMMARY_LINES_MAX)
            say(lines, "At %s: %p\n", incident->planet_name,
                message_marked(deck_event(view->rules, incident->event)->sentence));
    if (told > SUMMARY_LINES_MAX)
        say_counted(lines, "And %d more in the report.\n", told - SUMMARY_LINES_MAX,
                    told - SUMMARY_LINES_MAX);
}

/* ---- Saving ---- */

static void code_event(Coder *coder, const Game *game, void *incident)
{
    code_int(coder, &((Incident *)incident)->event, 0,
             (int)game->rules->events.deck->events->len - 1);
}

static void code_witnesses(Coder *coder, const Game *game, void *incident)
{
    code_flags(coder, ((Incident *)incident)->saw, game->race_count);
}

#define CHANGE(figure)                                                                             \
    NUMBER(REAL, Incident, change[figure], -AMOUNT_MAX, AMOUNT_MAX), .flags = SPARSE

static const Field incident_fields[] = {
    {"planet", MEMBER(PLANET, Incident, planet), .flags = REQUIRED},
    {"planet_name", NAMED(Incident, planet_name, NAME_PLANET), .flags = REQUIRED},
    {"owner", MEMBER(RACE, Incident, owner), .flags = REQUIRED},
    {"event", FIELD_TEXT, .flags = REQUIRED | IRREGULAR, .code = code_event},
    {"population", CHANGE(POPULATION)},
    {"industry", CHANGE(INDUSTRY)},
    {"colonists", CHANGE(COLONISTS)},
    {"capital", CHANGE(CAPITAL)},
    {"materials", CHANGE(MATERIALS)},
    {"witnesses", FIELD_RACE, .flags = LIST | IRREGULAR, .after = "event", .code = code_witnesses},
    {0},
};

static void code_incidents(Coder *coder, Game *game, int number G_GNUC_UNUSED)
{
    GArray *incidents = game->house[HOUSE_EVENTS];

    for (guint i = 0, count = code_length(coder, incidents); i < count; i++)
        fields_code(coder, game, incident_fields, incident_at(incidents, i));
}

static void write_file(const Game *game, json_t *top)
{
    GArray *incidents = game->house[HOUSE_EVENTS];
    json_t *list = fields_list_json(game, incident_fields, incidents);

    for (guint i = 0; i < incidents->len; i++) {
        const Incident *incident = incident_at(incidents, i);
        json_t *json = json_array_get(list, i);

        json_put(json, "event", json_string(deck_event(game->rules, incident->event)->name));
        json_put(json, "witnesses", race_flags_json(game, incident->saw));
    }
    json_put_unless_empty(top, "events", list);
}

static void read_file(const Reading *reading, const Node *top)
{
    Game *game = reading->game;

    FOR_EACH_ITEM (item, top, "events") {
        Incident incident = {0};
        Name name = "";

        fields_open(&item, incident_fields, NULL);
        fields_read(reading, &item, incident_fields, &incident);
        node_name(&item, "event", NAME_PLANET, name);
        incident.event = name_find(game->rules->events.deck->events, name);
        if (incident.event < 0)
            node_fail(&item, "\"event\" is no event of the %s rules", game->rules->name);
        FOR_EACH_ITEM (witness, &item, "witnesses")
            incident.saw[load_race_name(reading, &witness, NULL, 0)] = TRUE;
        g_array_append_val(game->house[HOUSE_EVENTS], incident);
    }
}

static const Section sections[] = {
    {0, ONCE, "Planetary Events", "events", .rows = rows},
    {0},
};

const HouseFormat events_format = {
    .sections = sections,
    .scripts = KEYS("viewer/house-events.js"),
    .summary = summary,
    .code = {[PIECE_EVENTS] = code_incidents},
    .file_keys = {[IN_GAME] = KEYS("events")},
    .write = write_file,
    .read = read_file,
};
