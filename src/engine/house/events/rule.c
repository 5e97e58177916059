/* The keys of events, and the last turn's incidents. */
#include "events.h"

static const Setting keys[] = {
    HOUSE_SWITCH(events, HOUSE_EVENTS),
    HOUSE_REAL(events, chance, 0, 1),
    RULE_KEY("events", "usual", SETTING_FLAG, events.usual, 0, 0),
    RULE_KEY("event", "", SETTING_SECTIONS, events.listed, 0, 0),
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

    FOR_EACH_IN (const Incident, whole, incidents) {
        if (reader != GAME_MASTER && !whole->saw[reader])
            continue;
        Incident incident = *whole;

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

const HouseRule events_rule = {
    .name = "events",
    .letter = 'E',
    .keys = keys,
    .phases = events_phases,
    .prepare = deck_prepare,
    .clear_rules = deck_clear,
    .begin = begin,
    .copy = copy,
    .end = end,
};
