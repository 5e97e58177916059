#include "galaxy/service/history.h"

#include "galaxy/engine/turn.h"
#include "galaxy/format/digest.h"
#include "galaxy/format/gamefile.h"
#include "galaxy/service/deadline.h"

static gboolean apply_edit(Game **game, GStrv lines, GError **error)
{
    if (g_strv_length(lines) != 4)
        return fail(error, EX_DATAERR, "an edit's words may not hold line breaks");
    Game *edited = game_edit(*game, lines[0], lines[1], lines[2], lines[3], error);

    if (!edited)
        return FALSE;
    game_free(*game);
    *game = edited;
    return TRUE;
}

static gboolean apply_end(Game *game, GStrv winners, GError **error)
{
    for (; *winners; winners++) {
        int race = game_find_race(game, *winners);

        if (race == NO_RACE || game->races[race].dead)
            return fail(error, EX_DATAERR, "%s has no living race called %s", game->name, *winners);
        game->races[race].winner = TRUE;
    }
    game->ended = TRUE;
    notices_add(game->announcements, NOTICE_ENDING);
    return TRUE;
}

static void apply_rename(Game *game, Race *race, const char *name)
{
    Notice *notice = notices_add(game->announcements, NOTICE_RENAMING);

    name_copy(notice->race, race->name);
    name_copy(notice->new_name, name);
    name_copy(race->name, name);
}

gboolean history_apply(Game **game, JournalKind kind, int race, const char *text, GError **error)
{
    gboolean of_a_race = kind == JOURNAL_ORDER || kind == JOURNAL_STORED_ORDER ||
                         kind == JOURNAL_RENAME || kind == JOURNAL_REMOVE;
    g_auto(GStrv) lines = of_a_race ? NULL : g_strsplit(text, "\n", -1);

    if (of_a_race && (race < 0 || race >= (*game)->race_count))
        return fail(error, EX_DATAERR, "an entry names no race");
    switch (kind) {
    case JOURNAL_ORDER:
    case JOURNAL_STORED_ORDER:
        return order_replay(*game, race, text) ||
               fail(error, EX_DATAERR, "an order of %s no longer works", (*game)->races[race].name);
    case JOURNAL_ANNOUNCE:
        notices_add_text((*game)->announcements, text);
        return TRUE;
    case JOURNAL_RENAME:
        apply_rename(*game, &(*game)->races[race], text);
        return TRUE;
    case JOURNAL_REMOVE:
        /* Its notice belongs in the next turn's reports too. */
        game_remove_race(*game, race, (*game)->announcements);
        return TRUE;
    case JOURNAL_EDIT:
        return apply_edit(game, lines, error);
    case JOURNAL_END:
        return apply_end(*game, lines, error);
    default:
        return TRUE;
    }
}

Game *history_change(Host *host, HostedGame *hosted, JournalKind kind, int race, const char *text,
                     GError **error)
{
    g_autoptr(Game) game = store_load(host->store, hosted, hosted->position, AS_LEFT);

    if (!game || !history_apply(&game, kind, race, text, error))
        return NULL;
    store_change_position(host->store, hosted, game);
    store_journal(host->store, hosted, host->now, kind, race, text);
    return g_steal_pointer(&game);
}

/* Who has given orders is as it was then; nobody has finished, or the turn would run again at once.
 */
static void restore_seats(Host *host, const HostedGame *hosted)
{
    g_autoptr(GPtrArray) seats = store_seats(host->store, hosted);
    g_autoptr(GPtrArray) entries = store_entries(host->store, hosted, hosted->position);

    for (guint i = 0; i < seats->len; i++) {
        Seat *seat = seats->pdata[i];

        seat->ordered_turn = seat->finished_turn = -1;
        for (guint j = 0; j < entries->len; j++) {
            const JournalEntry *entry = entries->pdata[j];

            if (entry->race == seat->race &&
                (entry->kind == JOURNAL_ORDER || entry->kind == JOURNAL_STORED_ORDER))
                seat->ordered_turn = hosted->turn;
        }
        store_save_seat(host->store, seat);
    }
}

gboolean history_rollback(Host *host, HostedGame *hosted, int turn, GError **error)
{
    g_autoptr(GArray) positions = store_positions(host->store, hosted);
    int latest = hosted->turn, earliest = latest - (int)positions->len + 2;

    if (positions->len < 2)
        return fail(error, EX_DATAERR, "no turn of %s has been run here", hosted->name);
    if (turn < earliest || turn > latest)
        return fail(error, EX_DATAERR, "only turns %d to %d of %s can be undone", earliest, latest,
                    hosted->name);
    deadline_set(host, hosted, MARGIN_OFF_SCHEDULE);
    g_autoptr(Game) game =
        store_return_to(host->store, hosted, &g_array_index(positions, Position, turn - earliest));

    if (!game)
        return FALSE;
    restore_seats(host, hosted);
    host_note(host, hosted, NO_RACE, "rolled back from turn %d to before turn %d", latest, turn);
    return TRUE;
}

/* Replays the entries that made a position what it was at a moment, and compares. */
static gboolean replay(Game **game, GPtrArray *entries, Moment moment, Game *stored, GError **error)
{
    for (guint i = 0; i < entries->len; i++) {
        const JournalEntry *entry = entries->pdata[i];

        if ((entry->kind == JOURNAL_STORED_ORDER) == (moment == AS_RUN) &&
            !history_apply(game, entry->kind, entry->race, entry->text, error))
            return FALSE;
    }
    /* Pieces 1 have no counts of gifts. Only limits read them, and a replay meets no limit. */
    for (int race = 0; race < MIN((*game)->race_count, stored->race_count); race++) {
        stored->races[race].groups_given = (*game)->races[race].groups_given;
        stored->races[race].groups_received = (*game)->races[race].groups_received;
    }
    if (positions_equal(*game, stored))
        return TRUE;
    return moment == AS_RUN
               ? fail(error, EX_DATAERR, "the stored position is not what running the turn gives")
               : fail(error, EX_DATAERR,
                      "the stored position is not what the orders given in it make");
}

/* Takes the game through one position; with NULL, it begins as that position did. */
static gboolean verify_position(Host *host, const HostedGame *hosted, gint64 position, Game **game,
                                GError **error)
{
    g_autoptr(GPtrArray) entries = store_entries(host->store, hosted, position);
    g_autoptr(Game) run = store_load(host->store, hosted, position, AS_RUN);
    g_autoptr(Game) left = store_load(host->store, hosted, position, AS_LEFT);

    if (!run || !left)
        return fail(error, EX_DATAERR, "its position cannot be read");
    if (!*game) {
        *game = g_steal_pointer(&run);
    } else {
        turn_run(*game, &(TurnOptions){.revision = run->revision});
        if (!replay(game, entries, AS_RUN, run, error))
            return FALSE;
    }
    return replay(game, entries, AS_LEFT, left, error);
}

gboolean history_verify(Host *host, const HostedGame *hosted, int *turns, GError **error)
{
    g_autoptr(GArray) positions = store_positions(host->store, hosted);
    g_autoptr(Game) game = NULL;

    if (positions->len == 0)
        return fail(error, EX_DATAERR, "%s has no position", hosted->name);
    for (guint i = 0; i < positions->len; i++) {
        const Position *position = &g_array_index(positions, Position, i);

        if (!verify_position(host, hosted, position->id, &game, error)) {
            error_prefix(error, "%s, turn %d: ", hosted->name, position->turn);
            return FALSE;
        }
    }
    if (g_array_index(positions, Position, positions->len - 1).id != hosted->position)
        return fail(error, EX_DATAERR, "%s, turn %d: the present position does not end the history",
                    hosted->name, hosted->turn);
    *turns = (int)positions->len - 1;
    return TRUE;
}
