#include "galaxy/service/snapshot.h"

#include "galaxy/base/text.h"
#include "galaxy/engine/forecast.h"
#include "galaxy/format/odds.h"
#include "guards.h"
#include "internal.h"
#include "memories.h"

struct Snapshot {
    Game *game; /* NULL if it is borrowed */
    Survey *survey;
    View *view;
    Trial *trial; /* once an order has been tried, in place of the others */
};

Snapshot *snapshot_of(const Game *game, int race)
{
    Snapshot *snapshot = g_new0(Snapshot, 1);

    snapshot->survey = survey_new(game);
    snapshot->view = view_new(snapshot->survey, race);
    return snapshot;
}

Snapshot *snapshot_take(Game *game, int race)
{
    Snapshot *snapshot = snapshot_of(game, race);

    snapshot->game = game;
    return snapshot;
}

static Snapshot *load(Host *host, const HostedGame *hosted, int race)
{
    Game *game = memories_load_game(host, hosted, race);

    return game ? snapshot_take(game, race) : NULL;
}

Snapshot *snapshot_load(Host *host, const Player *player, GError **error)
{
    return check_phase(player->hosted, IF_STARTED, error)
               ? load(host, player->hosted, player->seat->race)
               : NULL;
}

Snapshot *snapshot_load_race(Host *host, const HostedGame *hosted, const char *race, GError **error)
{
    g_autoptr(Seat) seat = seat_in_phase(host, hosted, IF_STARTED, race, error);

    return seat ? load(host, hosted, seat->race) : NULL;
}

const View *snapshot_view(const Snapshot *snapshot)
{
    return snapshot->trial ? snapshot->trial->view : snapshot->view;
}

static void forget_position(Snapshot *snapshot)
{
    g_clear_pointer(&snapshot->trial, trial_free);
    g_clear_pointer(&snapshot->view, view_free);
    g_clear_pointer(&snapshot->survey, survey_free);
    g_clear_pointer(&snapshot->game, game_free);
}

OrderResult *snapshot_try(Snapshot *snapshot, const char *text, OrderContext context)
{
    Trial *trial = trial_of_order(snapshot_view(snapshot), text, context);

    forget_position(snapshot);
    snapshot->trial = trial;
    return g_steal_pointer(&snapshot->trial->result);
}

void snapshot_add_memory(Snapshot *snapshot, Host *host, const HostedGame *hosted)
{
    Trial *trial = snapshot->trial;
    int reader = trial->view->reader;

    memories_load(host, hosted, trial->game, reader);
    trial->view->own->whole->memory = trial->game->races[reader].memory;
}

Message *snapshot_odds(Host *host, const Player *player, const Snapshot *snapshot,
                       const char *description, GError **error)
{
    const View *view = snapshot_view(snapshot);
    g_autoptr(GString) text = g_string_new(description);

    /* Before an error can cut a line, and a password with it, in two. */
    player_blank(host, player, text);
    return report_odds(view->rules, view, text->str, host->config->limits.simulation_steps, error);
}

void snapshot_free(Snapshot *snapshot)
{
    forget_position(snapshot);
    g_free(snapshot);
}
