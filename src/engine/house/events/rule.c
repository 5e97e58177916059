/* The keys of events, and the last turn's incidents in memory, pieces and game files. */
#include "events.h"

static const Setting keys[] = {
    HOUSE_SWITCH(events, HOUSE_EVENTS),
    HOUSE_REAL(events, chance, 0, 1),
    HOUSE_KEY("events", "usual", SETTING_FLAG, events.usual, 0, 0),
    HOUSE_KEY("event", "", SETTING_SECTIONS, events.listed, 0, 0),
    {0},
};

static void *begin(const Game *game G_GNUC_UNUSED)
{
    return g_array_new(FALSE, TRUE, sizeof(Incident));
}

static void *copy(const void *state, int reader)
{
    const GArray *incidents = state;
    GArray *known = begin(NULL);

    for (guint i = 0; i < incidents->len; i++) {
        if (reader != GAME_MASTER && !incident_at(incidents, i)->saw[reader])
            continue;

        Incident incident = *incident_at(incidents, i);

        for (int race = 0; race < RACES_MAX && reader != GAME_MASTER; race++)
            incident.saw[race] = race == reader;
        g_array_append_val(known, incident);
    }
    return known;
}

static void end(void *state)
{
    g_array_unref(state);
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

const HouseRule events_rule = {
    .name = "events",
    .noun = "events",
    .letter = 'E',
    .keys = keys,
    .prepare = deck_prepare,
    .clear_rules = deck_clear,
    .begin = begin,
    .copy = copy,
    .end = end,
    .code = code,
    .file_keys = {[IN_GAME] = KEYS("events")},
    .write = write_file,
    .read = read_file,
    .summarise = events_summarise,
};
