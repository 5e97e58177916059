/* The order of a turn. */
#include "galaxy/engine/turn.h"

#include "phases.h"

typedef struct {
    const char *name;
    void (*run)(Game *game);
    gboolean destructive; /* left out of a peaceful turn */
    House house;
} Phase;

static const Phase phases[] = {
    {"opening", phase_opening, FALSE, CLASSIC},
    {"forgetting events", phase_forgetting_events, FALSE, HOUSE_EVENTS},
    {"leaving", phase_leaving, TRUE, CLASSIC},
    {"launch", phase_launch, FALSE, CLASSIC},
    {"merge before flight", phase_merge, FALSE, CLASSIC},
    {"battles before flight", phase_battles_before_flight, TRUE, CLASSIC},
    {"promotions before flight", phase_promotions, TRUE, HOUSE_VETERANS},
    {"route loading", phase_route_loading, FALSE, CLASSIC},
    {"flight", phase_flight, FALSE, CLASSIC},
    {"merge after flight", phase_merge, FALSE, CLASSIC},
    {"battles after flight", phase_battles_after_flight, TRUE, CLASSIC},
    {"promotions after flight", phase_promotions, TRUE, HOUSE_VETERANS},
    {"bombing", phase_bombing, TRUE, CLASSIC},
    {"market", phase_market, FALSE, HOUSE_MARKET},
    {"ship building", phase_shipbuilding, FALSE, CLASSIC},
    {"merge after building", phase_merge, FALSE, CLASSIC},
    {"production", phase_production, FALSE, CLASSIC},
    {"finance", phase_finance, FALSE, HOUSE_MARKET},
    {"upkeep", phase_upkeep, FALSE, HOUSE_UPKEEP},
    {"desertion", phase_desertion, TRUE, HOUSE_UPKEEP},
    {"growth", phase_growth, FALSE, CLASSIC},
    {"route unloading", phase_route_unloading, FALSE, CLASSIC},
    {"delivery", phase_delivery, FALSE, HOUSE_MARKET},
    {"settling", phase_settling, FALSE, CLASSIC},
    {"events", phase_events, TRUE, HOUSE_EVENTS},
    {"route cancelling", phase_route_cancelling, FALSE, CLASSIC},
    {"voting", phase_voting, FALSE, CLASSIC},
    {"end of upgrades", phase_end_of_upgrades, FALSE, CLASSIC},
};

void turn_run(Game *game, const TurnOptions *options)
{
    const TurnOptions chosen = options ? *options : (TurnOptions){0};

    game->revision = chosen.revision ? chosen.revision : revision_latest();
    for (const Phase *phase = phases; phase < phases + G_N_ELEMENTS(phases); phase++) {
        if (!game->rules->has[phase->house] || (chosen.peaceful && phase->destructive))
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
