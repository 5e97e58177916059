#include "outcome.h"

#include "galaxy/store/staging.h"
#include "mailing_reports.h"
#include "memories.h"

typedef struct {
    Pieces *pieces;
    Memories *memories;
    Pile *answers, *reports;
} Outcome;

static void outcome_free(void *data)
{
    Outcome *outcome = data;

    g_array_unref(outcome->pieces);
    g_ptr_array_unref(outcome->memories);
    g_clear_pointer(&outcome->answers, pile_free);
    pile_free(outcome->reports);
    g_free(outcome);
}

/* Later passes need the game unchanged, so its reports are taken into the memory of a copy,
 * which borrows all else. */
static void add_reports(Outcome *outcome, const Mailing *mailing, const Game *game, Aside *aside)
{
    g_autofree Race *races = g_memdup2(game->races, game->race_count * sizeof *races);
    Game informed = *game;

    informed.races = races;
    FOR_EACH_RACE (Race, race, &informed)
        memory_ref(race->memory);
    game_remember(&informed, EVERY_RACE);
    outcome->memories = memories_of(&informed);
    host_lap(aside->host, "memory");
    outcome->reports = mailing_compose(mailing, &informed, aside);
    host_lap(aside->host, "reports");
    FOR_EACH_RACE (Race, race, &informed)
        memory_unref(race->memory);
}

Aside *outcome_prepare(Host *host, HostedGame *hosted, const Game *game, const GPtrArray *seats,
                       const Opening *opening, const char *of_game)
{
    hosted->phase = game->ended ? GAME_ENDED : GAME_RUNNING;
    g_autoptr(Mailing) mailing =
        mailing_new(host, hosted, game, seats, opening ? opening->plans : NULL);
    g_autofree char *version = mailing_version(mailing, of_game);
    g_autoptr(Aside) aside = aside_find(host, hosted, "outcome", version);

    if (aside->result)
        return g_steal_pointer(&aside);
    if (!aside_begin(aside))
        return NULL;
    Outcome *outcome = g_new0(Outcome, 1);

    if (opening)
        outcome->answers =
            answers_compose(opening->owed, aside, hosted, opening->before, opening->entries);
    host_lap(host, "stored orders");
    outcome->pieces = pieces_of(game);
    host_lap(host, "saving");
    add_reports(outcome, mailing, game, aside);
    return aside_end(aside, outcome, outcome_free) ? g_steal_pointer(&aside) : NULL;
}

void outcome_keep(Host *host, HostedGame *hosted, const Game *game, const Aside *prepared)
{
    const Outcome *outcome = prepared->result;

    store_add_pieces(host->store, hosted, game, outcome->pieces, host->now);
    store_keep_memories(host->store, hosted, outcome->memories);
    if (outcome->answers)
        pile_queue(host, outcome->answers, 0);
    pile_queue(host, outcome->reports, hosted->position);
}
