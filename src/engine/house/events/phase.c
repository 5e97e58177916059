/* Each owned planet has its chance of one event. */
#include "events.h"
#include "galaxy/engine/orbit.h"
#include "galaxy/engine/sight.h"

/* No event takes a stock beyond this. */
#define STOCK_MAX 1e12

static void measure(const Game *game, const Planet *planet, double figures[FIGURES])
{
    figures[POPULATION] = planet->population;
    figures[INDUSTRY] = planet->industry;
    figures[COLONISTS] = planet->stock[COL];
    figures[CAPITAL] = planet->stock[CAP];
    figures[MATERIALS] = planet->stock[MAT];
    figures[SIZE] = planet->size;
    figures[RESOURCES] = planet->resources;
    figures[TURN] = game->turn;
}

static gboolean event_fits(const Event *event, const double *figures)
{
    for (int figure = 0; figure < FIGURES; figure++)
        if (figures[figure] < event->least[figure] || figures[figure] > event->most[figure])
            return FALSE;
    return TRUE;
}

/* The place of one of the events that fit, drawn by weight; or -1. */
static int draw_event(const Rules *rules, const double *figures, Random *random)
{
    int count = (int)rules->events.deck->events->len;
    g_autoptr(GPtrArray) fitting = g_ptr_array_new();

    for (int i = 0; i < count; i++)
        if (event_fits(deck_event(rules, i), figures))
            g_ptr_array_add(fitting, (Outcome *)deck_event(rules, i)->outcome);

    const Outcome *drawn = switch_draw(&(Switch){.outcomes = fitting}, figures, random);

    while (count-- > 0 && deck_event(rules, count)->outcome != drawn)
        continue;
    return count;
}

/* An event never empties a planet or overfills it, and leaves no industry without people. */
static void apply_event(Planet *planet, const Event *event, const double *before, double *change)
{
    double after[CHANGEABLE];

    for (int i = 0; i < CHANGEABLE; i++)
        after[i] = fmin(fmax(0, before[i] * (1 + event->share[i]) + event->added[i]),
                        fmax(before[i], STOCK_MAX));
    after[POPULATION] = fmax(after[POPULATION], fmin(1, before[POPULATION]));
    after[POPULATION] = fmin(after[POPULATION], fmax(planet->size, before[POPULATION]));
    after[INDUSTRY] = fmin(after[INDUSTRY], after[POPULATION]);
    for (int i = 0; i < CHANGEABLE; i++)
        change[i] = after[i] - before[i];
    planet->population = after[POPULATION];
    planet->industry = after[INDUSTRY];
    planet->stock[COL] = after[COLONISTS];
    planet->stock[CAP] = after[CAPITAL];
    planet->stock[MAT] = after[MATERIALS];
}

static void find_witnesses(const Game *game, const Orbits *orbits, Incident *incident)
{
    g_autoptr(GArray) witnesses = g_array_new(FALSE, FALSE, sizeof(int));

    witnesses_add(witnesses, game, incident->planet, orbits_at(orbits, incident->planet));
    FOR_EACH_IN (const int, race, witnesses)
        incident->saw[*race] = TRUE;
}

static void phase_forgetting_events(Game *game)
{
    g_array_set_size(game->house[HOUSE_EVENTS], 0);
}

static void phase_events(Game *game)
{
    g_autoptr(Orbits) orbits = orbits_new(game);

    FOR_EACH_PLANET (Planet, planet, game) {
        if (planet->owner == NO_RACE)
            continue;

        Random random = random_stream(game->seed, game->turn, "events", planet->number);
        Incident incident = {.planet = planet->number, .owner = planet->owner};
        double figures[FIGURES];

        if (random_unit(&random) >= game->rules->events.chance)
            continue;
        measure(game, planet, figures);
        incident.event = draw_event(game->rules, figures, &random);
        if (incident.event < 0)
            continue;
        apply_event(planet, deck_event(game->rules, incident.event), figures, incident.change);
        planet_settle(game->rules, planet);
        name_copy(incident.planet_name, planet->name);
        find_witnesses(game, orbits, &incident);
        g_array_append_val(game->house[HOUSE_EVENTS], incident);
    }
}

const HousePhase events_phases[] = {
    {PHASE_OPENING, {"forgetting events", phase_forgetting_events, FALSE}},
    {PHASE_SETTLING, {"events", phase_events, TRUE}},
    {0},
};
