/* The order of a turn. */
#include "galaxy/turn.h"

#include "phases.h"

typedef struct {
    const char *name;
    void (*run)(Game *game);
    gboolean destructive; /* left out of a peaceful turn */
} Phase;

static const Phase phases[] = {
    {"opening", phase_opening, FALSE},
    {"leaving", phase_leaving, TRUE},
    {"launch", phase_launch, FALSE},
    {"merge before flight", phase_merge, FALSE},
    {"battles before flight", phase_battles_before_flight, TRUE},
    {"route loading", phase_route_loading, FALSE},
    {"flight", phase_flight, FALSE},
    {"merge after flight", phase_merge, FALSE},
    {"battles after flight", phase_battles_after_flight, TRUE},
    {"bombing", phase_bombing, TRUE},
    {"ship building", phase_shipbuilding, FALSE},
    {"merge after building", phase_merge, FALSE},
    {"production", phase_production, FALSE},
    {"growth", phase_growth, FALSE},
    {"route unloading", phase_route_unloading, FALSE},
    {"settling", phase_settling, FALSE},
    {"route cancelling", phase_route_cancelling, FALSE},
    {"voting", phase_voting, FALSE},
    {"end of upgrades", phase_end_of_upgrades, FALSE},
};

void turn_run(Game *game, const TurnOptions *options)
{
    const TurnOptions chosen = options ? *options : (TurnOptions){0};

    for (const Phase *phase = phases; phase < phases + G_N_ELEMENTS(phases); phase++) {
        if (chosen.peaceful && phase->destructive)
            continue;
        phase->run(game);
        if (chosen.after_phase)
            chosen.after_phase(phase->name, chosen.data);
    }
}

int *turn_order_of_races(const Game *game)
{
    Random random = random_stream(game->seed, game->turn, "stored orders", 0);
    int *order = g_new(int, game->race_count);

    for (int race = 0; race < game->race_count; race++)
        order[race] = race;
    random_shuffle(&random, order, game->race_count);
    return order;
}
