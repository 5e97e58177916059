/* Checking a game against its journal. */
#include "aside.h"
#include "galaxy/engine/turn.h"
#include "galaxy/format/digest.h"
#include "galaxy/service/history.h"
#include "galaxy/store/staging.h"
#include "guards.h"
#include "internal.h"
#include "memories.h"

/* Replays the entries that made a position what it was at a moment, and compares. */
static gboolean replay(Game **game, GPtrArray *entries, Moment moment, Game *stored, GError **error)
{
    FOR_EACH (const JournalEntry, entry, entries)
        if (entry->kind != JOURNAL_PLANS &&
            (entry->kind == JOURNAL_STORED_ORDER) == (moment == AS_RUN) &&
            !history_apply(game, entry->kind, entry->race, entry->text, error))
            return FALSE;
    /* Pieces 1 have no counts of gifts. Only limits read them, and a replay meets no limit. */
    for (int race = 0; race < MIN((*game)->race_count, stored->race_count); race++) {
        stored->races[race].groups_given = (*game)->races[race].groups_given;
        stored->races[race].groups_received = (*game)->races[race].groups_received;
    }
    /* Likewise an older server set no marks, which only standing orders read. */
    if (stored->revision < REVISION_STANDING) {
        game_clear_marks(stored);
        game_clear_marks(*game);
    }
    if (positions_equal(*game, stored))
        return TRUE;
    return moment == AS_RUN
               ? refuse(error, "the stored position is not what running the turn gives")
               : refuse(error, "the stored position is not what the orders given in it make");
}

/* What standing orders wrote comes before the turn. */
static gboolean run_turn(Game **game, const GPtrArray *entries, Revision revision, GError **error)
{
    FOR_EACH (const JournalEntry, entry, entries)
        if (entry->kind == JOURNAL_PLANS &&
            !history_apply(game, entry->kind, entry->race, entry->text, error))
            return FALSE;
    turn_run(*game, &(TurnOptions){.revision = revision});
    return TRUE;
}

/* Takes the turn's reports in. A position that keeps its memories must have just these. */
static gboolean check_memories(Store *store, gint64 position, Game *game, GError **error)
{
    game_remember(game, EVERY_RACE);
    int race = store_other_memory(store, position, game);

    return race == NO_RACE ||
           refuse(error, "the stored memory of %s is not what its reports have shown",
                  game->races[race].name);
}

/* Takes the game through one position; with NULL, it begins as that position did. */
static gboolean verify_position(Host *host, const HostedGame *hosted, gint64 position, Game **game,
                                GError **error)
{
    g_autoptr(GPtrArray) entries = store_entries(host->store, hosted, position);
    g_autoptr(Game) run = store_load(host->store, hosted, position, AS_RUN);
    g_autoptr(Game) left = store_load(host->store, hosted, position, AS_LEFT);

    if (!run || !left)
        return refuse(error, "its position cannot be read");
    if (!*game) {
        *game = g_steal_pointer(&run);
        if (!memories_read(host->store, hosted, *game, EVERY_RACE))
            return refuse(error, "its memory cannot be read");
    } else {
        if (!run_turn(game, entries, run->revision, error) ||
            !replay(game, entries, AS_RUN, run, error) ||
            !check_memories(host->store, position, *game, error))
            return FALSE;
    }
    return replay(game, entries, AS_LEFT, left, error);
}

typedef struct {
    GArray *positions; /* Position */
    guint sound;       /* how many of them, from the first on */
    GError *error;
} Finding;

static void finding_free(void *data)
{
    Finding *finding = data;

    g_array_unref(finding->positions);
    g_clear_error(&finding->error);
    g_free(finding);
}
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Finding, finding_free)

static gint64 id_at(const Finding *finding, guint place)
{
    return g_array_index(finding->positions, Position, place).id;
}

/* What an `earlier` finding has shown to be sound is not replayed, but for the last such position:
 * orders may have been given in it since. */
static Finding *examine(Host *host, const HostedGame *hosted, const Finding *earlier)
{
    Finding *found = g_new0(Finding, 1);
    g_autoptr(Game) game = NULL;

    found->positions = store_positions(host->store, hosted);
    guint count = found->positions->len, known = earlier ? MIN(earlier->sound, count) : 0;

    while (found->sound + 1 < known &&
           id_at(found, found->sound + 1) == id_at(earlier, found->sound + 1))
        found->sound++;
    for (; found->sound < count; found->sound++) {
        const Position *position = &g_array_index(found->positions, Position, found->sound);

        if (!verify_position(host, hosted, position->id, &game, &found->error)) {
            error_prefix(&found->error, "%s, turn %d: ", hosted->name, position->turn);
            return found;
        }
        host_lap(host, "replay");
    }
    if (count == 0)
        error_set(&found->error, EX_DATAERR, "%s has no position", hosted->name);
    else if (id_at(found, count - 1) != hosted->position)
        error_set(&found->error, EX_DATAERR,
                  "%s, turn %d: the present position does not end the history", hosted->name,
                  hosted->turn);
    return found;
}

/* Apart, it sees only what has been committed, in which the game may have moved on or not be. */
static Finding *examine_aside(Aside *aside, const HostedGame *hosted)
{
    aside_enter(aside, READING);
    g_autoptr(HostedGame) stored = store_game(aside->host->store, hosted->id);
    Finding *found = examine(aside->host, stored ? stored : hosted, NULL);

    aside_leave(aside);
    return found;
}

static gboolean tell(const Finding *finding, int *turns, GError **error)
{
    if (finding->error)
        return fail_with(error, error_status(finding->error), error_cause(finding->error));
    *turns = (int)finding->positions->len - 1;
    return TRUE;
}

gboolean history_verify(Host *host, const HostedGame *hosted, int *turns, GError **error)
{
    if (!check_phase(hosted, IF_STARTED, error))
        return FALSE;
    g_autofree char *job = g_strconcat("verify ", hosted->name, NULL);
    g_autoptr(Aside) aside = aside_find_reading(host, job);

    if (!aside->result && aside_begin(aside))
        aside_end(aside, examine_aside(aside, hosted), finding_free);
    if (!aside->result)
        return refuse(error, "%s cannot be read", hosted->name);
    if (!aside->apart || !store_has_changed(host->store, hosted->id))
        return tell(aside->result, turns, error);
    g_autoptr(Finding) since = examine(host, hosted, aside->result);

    return tell(since, turns, error);
}
