/* Events: what may befall a planet, as a rule set lists it, and what did in the last turn. */
#pragma once

#include "galaxy/engine/game.h"
#include "galaxy/engine/switch.h"

/* What weights and conditions may ask about. An event can change those before SIZE. */
enum { POPULATION, INDUSTRY, COLONISTS, CAPITAL, MATERIALS, SIZE, RESOURCES, TURN, FIGURES };
enum { CHANGEABLE = SIZE };

typedef struct {
    Name name;
    const Outcome *outcome; /* its weight */
    char *sentence; /* its text, for message_marked; only the usual ones have translations */
    double least[FIGURES], most[FIGURES];
    double added[CHANGEABLE], share[CHANGEABLE]; /* a change is a sum or a share of what is there */
} Event;

typedef struct Deck {
    GPtrArray *switches;
    GArray *events; /* Event */
} Deck;

static inline const Event *deck_event(const Rules *rules, int index)
{
    return &g_array_index(rules->events.deck->events, Event, index);
}

/* The state is a GArray of these, by planet. Like a bombing, each holds all that it shows. */
typedef struct {
    int planet;
    Name planet_name;
    int owner;
    int event;
    double change[CHANGEABLE];
    guint8 saw[RACES_MAX]; /* for each race, whether it may read of this */
} Incident;

static inline Incident *incident_at(const GArray *incidents, guint index)
{
    return &g_array_index(incidents, Incident, index);
}
