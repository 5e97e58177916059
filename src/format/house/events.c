/* Events in reports, pieces and game files. */
#include "galaxy/engine/events.h"

#include "formats.h"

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

/* In words, since no number in reports, pieces and game files has a sign: "population down 12.00,
 * materials up 3.50". */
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

static void summary(const View *view, Message *lines)
{
    const GArray *incidents = view->house[HOUSE_EVENTS];
    int own = 0;

    for (guint i = 0; i < incidents->len; i++) {
        const Incident *incident = incident_at(incidents, i);

        if (incident->owner == view->reader && own++ < SUMMARY_LINES_MAX)
            say(lines, "At %s: %s\n", incident->planet_name,
                deck_event(view->rules, incident->event)->text);
    }
    if (own > SUMMARY_LINES_MAX)
        say_plural(lines, "And %d more in the report.\n", "And %d more in the report.\n",
                   own - SUMMARY_LINES_MAX, own - SUMMARY_LINES_MAX);
}

static void code(Coder *coder, Game *game, int kind, int number G_GNUC_UNUSED)
{
    GArray *incidents = game->house[HOUSE_EVENTS];

    if (kind != PIECE_EVENTS)
        return;
    for (guint i = 0, count = code_length(coder, incidents); i < count; i++) {
        Incident *incident = incident_at(incidents, i);

        code_int(coder, &incident->planet, 1, game->planet_count);
        code_name(coder, incident->planet_name);
        code_int(coder, &incident->owner, 0, game->race_count - 1);
        code_int(coder, &incident->event, 0, (int)game->rules->events.deck->events->len - 1);
        code_reals(coder, incident->change, CHANGEABLE);
        code_flags(coder, incident->saw, game->race_count);
    }
}

static void write_file(const Game *game, json_t *top)
{
    const GArray *incidents = game->house[HOUSE_EVENTS];
    json_t *list = json_array();

    for (guint i = 0; i < incidents->len; i++) {
        const Incident *incident = incident_at(incidents, i);
        json_t *witnesses = json_array();
        json_t *json =
            json_pack("{si ss ss ss so}", "planet", incident->planet, "planet_name",
                      incident->planet_name, "owner", game->races[incident->owner].name, "event",
                      deck_event(game->rules, incident->event)->name, "witnesses", witnesses);

        for (int race = 0; race < game->race_count; race++)
            if (incident->saw[race])
                json_array_append_new(witnesses, json_string(game->races[race].name));
        for (int figure = 0; figure < CHANGEABLE; figure++)
            if (incident->change[figure] != 0)
                put(json, figure_names[figure], json_real(incident->change[figure]));
        json_array_append_new(list, json);
    }
    put_unless_empty(top, "events", list);
}

static void read_file(const Reading *reading, const Node *top)
{
    Game *game = reading->game;

    FOR_EACH_ITEM (item, top, "events") {
        Incident incident = {0};
        Name name = "";

        node_open(&item,
                  KEYS("planet", "planet_name", "owner", "event", "witnesses", "population",
                       "industry", "colonists", "capital", "materials"),
                  4);
        incident.planet = load_planet_number(reading, &item, "planet");
        node_name(&item, "planet_name", NAME_PLANET, incident.planet_name);
        incident.owner = load_race_name(reading, &item, "owner", 0);
        node_name(&item, "event", NAME_PLANET, name);
        incident.event = name_find(game->rules->events.deck->events, name);
        if (incident.event < 0)
            node_refuse(&item, "event", "is no event of the %s rules", game->rules->name);
        FOR_EACH_ITEM (witness, &item, "witnesses")
            incident.saw[load_race_name(reading, &witness, NULL, 0)] = TRUE;
        for (int figure = 0; figure < CHANGEABLE; figure++)
            incident.change[figure] =
                node_real(&item, figure_names[figure], 0, -AMOUNT_MAX, AMOUNT_MAX);
        g_array_append_val(game->house[HOUSE_EVENTS], incident);
    }
}

IN_ENGLISH(summary)

const HouseFormat events_format = {
    .code = code,
    .file_keys = {[IN_GAME] = KEYS("events")},
    .write = write_file,
    .read = read_file,
    .summary = summary,
    .summarise = summarise,
};
