/* Runs the phases of a turn. */
#include "galaxy/engine/turn.h"

#include "galaxy/engine/house.h"
#include "galaxy/engine/random.h"
#include "phases.h"

static const Phase phases[CLASSIC_PHASES] = {
    [PHASE_OPENING] = {"opening", phase_opening, FALSE},
    [PHASE_LEAVING] = {"leaving", phase_leaving, TRUE},
    [PHASE_LAUNCH] = {"launch", phase_launch, FALSE},
    [PHASE_MERGE_BEFORE_FLIGHT] = {"merge before flight", phase_merge, FALSE},
    [PHASE_BATTLES_BEFORE_FLIGHT] = {"battles before flight", phase_battles_before_flight, TRUE},
    [PHASE_ROUTE_LOADING] = {"route loading", phase_route_loading, FALSE},
    [PHASE_FLIGHT] = {"flight", phase_flight, FALSE},
    [PHASE_MERGE_AFTER_FLIGHT] = {"merge after flight", phase_merge, FALSE},
    [PHASE_BATTLES_AFTER_FLIGHT] = {"battles after flight", phase_battles_after_flight, TRUE},
    [PHASE_BOMBING] = {"bombing", phase_bombing, TRUE},
    [PHASE_SHIP_BUILDING] = {"ship building", phase_shipbuilding, FALSE},
    [PHASE_MERGE_AFTER_BUILDING] = {"merge after building", phase_merge, FALSE},
    [PHASE_PRODUCTION] = {"production", phase_production, FALSE},
    [PHASE_GROWTH] = {"growth", phase_growth, FALSE},
    [PHASE_ROUTE_UNLOADING] = {"route unloading", phase_route_unloading, FALSE},
    [PHASE_SETTLING] = {"settling", phase_settling, FALSE},
    [PHASE_ROUTE_CANCELLING] = {"route cancelling", phase_route_cancelling, FALSE},
    [PHASE_VOTING] = {"voting", phase_voting, FALSE},
    [PHASE_END_OF_UPGRADES] = {"end of upgrades", phase_end_of_upgrades, FALSE},
};

static void run_phase(Game *game, const Phase *phase, const TurnOptions *options)
{
    if ((options->peaceful && phase->destructive) || (options->apart && phase->run == phase_merge))
        return;
    phase->run(game);
    if (options->after_phase)
        options->after_phase(phase->name, options->data);
}

static void run_house_phases(Game *game, ClassicPhase after, const TurnOptions *options)
{
    FOR_EACH_HOUSE (house, game->rules, phases)
        for (const HousePhase *row = house_rules[house]->phases; row->phase.run; row++)
            if (row->after == after)
                run_phase(game, &row->phase, options);
}

void turn_run(Game *game, const TurnOptions *options)
{
    const TurnOptions chosen = options ? *options : (TurnOptions){0};

    game->revision = chosen.revision ? chosen.revision : revision_latest();
    for (ClassicPhase classic = 0; classic < CLASSIC_PHASES; classic++) {
        run_phase(game, &phases[classic], &chosen);
        run_house_phases(game, classic, &chosen);
    }
    treaties_close_turn(game);
    plans_close_turn(game, chosen.news);
}

int *turn_order_of_races(const Game *game)
{
    Random random = random_stream(game->seed, game->turn, "stored orders", 0);

    return random_permutation(&random, game->race_count);
}
