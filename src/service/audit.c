/* Playing a record again. It comes from a stranger, and may ask for what no server would do. */
#include "galaxy/service/audit.h"

#include "galaxy/engine/creation.h"
#include "galaxy/engine/memory.h"
#include "galaxy/engine/turn.h"
#include "galaxy/format/commitment.h"
#include "galaxy/service/date.h"
#include "internal.h"

#include <string.h>

typedef struct {
    const Record *record;
    ReportWatcher *watch;
    void *data;
    Game *game;
    GHashTable *left; /* by each turn that a rollback returns to: the Game as last left, or NULL */
    Name damaged; /* a race whose order has lost a word since a position last matched; or empty */
} Replay;

static void forget_game(void *game)
{
    if (game)
        game_free(game);
}

static gboolean position_is(const Record *record, const Game *game, const char *digest)
{
    g_autofree char *own = record_digest(record, game);

    return g_strcmp0(own, digest) == 0;
}

/* The hash shows that the opening was fixed at the start; this, that nobody's hand was in it. */
static gboolean check_creation(const Record *record, GError **error)
{
    const Game *opening = record->opening;
    g_autofree Founder *founders = g_new0(Founder, opening->race_count);
    g_autofree char *digest = record_digest(record, opening);

    for (int race = 0; race < opening->race_count; race++) {
        int team = opening->races[race].team;

        name_copy(founders[race].name, opening->races[race].name);
        if (team != NO_TEAM)
            name_copy(founders[race].team, g_array_index(opening->teams, Name, team));
    }
    g_autoptr(Game) created = galaxy_new(&(GalaxyPlan){.name = opening->name,
                                                       .seed = opening->seed,
                                                       .rules = opening->rules,
                                                       .revision = opening->revision,
                                                       .size = record->size,
                                                       .founders = founders,
                                                       .races = opening->race_count},
                                         NULL);

    return (created && position_is(record, created, digest)) ||
           refuse(error, "the opening position is not the galaxy that the seed creates");
}

static gboolean open_game(Replay *replay, const RecordedTurn *recorded, GError **error)
{
    const Record *record = replay->record;
    gboolean started = recorded->arrival == BY_START;

    replay->game = game_copy(record->opening);
    if (!started && recorded->arrival != BY_IMPORT)
        return refuse(error, "a record must begin with a start or an import");
    if ((started || replay->game->commitment->len > 0) &&
        !commitment_check(replay->game, record->rules, started, error))
        return FALSE;
    return !started || check_creation(record, error);
}

/* The release that wrote format 1 took "=Pelicans" or "$1000000" for one long word, kept only its
 * sign, and put the other words in quotation marks. What is left fails, or does nothing. */
static gboolean lost_a_word(const Record *record, const JournalEntry *entry)
{
    return record->format == 1 && entry->kind <= JOURNAL_ORDER &&
           g_regex_match_simple("^[=$]( \"[^\"]*\")*$", entry->text, G_REGEX_MULTILINE, 0);
}

static void call_damaged(const char *race, GError **error)
{
    g_clear_error(error);
    error_set(
        error, EX_DATAERR,
        "an order of %s was damaged by the release that wrote this record, which lost the word "
        "that touched a sign, as in =Pelicans or $1000000. That is no sign of forgery, but the "
        "rest cannot be checked: ask the game master to write the record again with this release",
        race);
}

static gboolean apply_entry(Replay *replay, const JournalEntry *entry, GError **error)
{
    const Game *game = replay->game;
    gboolean needs_life = entry->kind != JOURNAL_RENAME && entry->race != NO_RACE;
    Name name;

    if (game->ended)
        return refuse(error, "something was done after the game had ended");
    if (needs_life && game->races[entry->race].dead)
        return refuse(error, "%s acts after it has left the game", game->races[entry->race].name);
    if (needs_life && entry->kind == JOURNAL_PLANS && game->races[entry->race].plans->len == 0)
        return refuse(error, "standing orders act for %s, which has none",
                      game->races[entry->race].name);
    if (entry->kind == JOURNAL_RENAME &&
        (!name_parse(entry->text, NAME_RACE, name, NULL) || strcmp(name, entry->text) != 0))
        return refuse(error, "a race is given a name that no race may have");
    if (entry->race != NO_RACE && lost_a_word(replay->record, entry))
        name_copy(replay->damaged, game->races[entry->race].name);
    if (!history_apply(&replay->game, entry->kind, entry->race, entry->text, error))
        return FALSE;
    if (entry->kind == JOURNAL_END && replay->watch)
        replay->watch(replay->game, entry->time, replay->data);
    return TRUE;
}

/* How many entries of standing orders a turn begins with. They ran just before it. */
static guint count_plans(const RecordedTurn *recorded)
{
    guint count = 0;

    while (recorded->arrival == BY_RUN && count < recorded->entries->len &&
           ((JournalEntry *)recorded->entries->pdata[count])->kind == JOURNAL_PLANS)
        count++;
    return count;
}

static gboolean run_turn(Replay *replay, const RecordedTurn *recorded, GError **error)
{
    Revision revision = recorded->revision;
    void *turn = GINT_TO_POINTER(replay->game->turn);

    if (replay->game->ended)
        return refuse(error, "it was run after the game had ended");
    if (!revision_check(revision, error))
        return FALSE;
    if (g_hash_table_contains(replay->left, turn))
        g_hash_table_insert(replay->left, turn, game_copy(replay->game));
    for (guint i = 0, plans = count_plans(recorded); i < plans; i++)
        if (!apply_entry(replay, recorded->entries->pdata[i], error))
            return FALSE;
    turn_run(replay->game, &(TurnOptions){.revision = revision});
    return TRUE;
}

static gboolean roll_back(Replay *replay, int turn, GError **error)
{
    const Game *earlier = g_hash_table_lookup(replay->left, GINT_TO_POINTER(turn));

    if (!earlier || turn >= replay->game->turn)
        return refuse(error, "a rollback cannot return to it from turn %d", replay->game->turn);
    game_free(replay->game);
    replay->game = game_copy(earlier);
    return TRUE;
}

static gboolean arrive(Replay *replay, const RecordedTurn *recorded, GError **error)
{
    if (!replay->game)
        return open_game(replay, recorded, error);
    if (recorded->arrival == BY_RUN)
        return run_turn(replay, recorded, error);
    if (recorded->arrival == BY_ROLLBACK)
        return roll_back(replay, recorded->turn, error);
    return refuse(error, "a game cannot begin twice");
}

/* The stored orders come next: they ran as the turn began, before its reports were made. */
static gboolean play_turn_again(Replay *replay, const RecordedTurn *recorded, GError **error)
{
    JournalEntry **entries = (JournalEntry **)recorded->entries->pdata;
    guint next = count_plans(recorded);

    if (recorded->arrival != BY_ROLLBACK) {
        for (; next < recorded->entries->len && entries[next]->kind == JOURNAL_STORED_ORDER; next++)
            if (!apply_entry(replay, entries[next], error))
                return FALSE;
        if (!position_is(replay->record, replay->game, recorded->position))
            return recorded->arrival == BY_RUN
                       ? refuse(error, "the orders of turn %d do not lead to the recorded position",
                                recorded->turn - 1)
                       : refuse(error, "the seed or the opening position has been altered");
        *replay->damaged = '\0';
        if (replay->watch) {
            game_remember(replay->game, EVERY_RACE);
            replay->watch(replay->game, recorded->time, replay->data);
        }
    }
    for (; next < recorded->entries->len; next++) {
        if (entries[next]->kind == JOURNAL_PLANS)
            return refuse(error, "standing orders act when no turn is being run");
        if (!apply_entry(replay, entries[next], error))
            return FALSE;
    }
    return TRUE;
}

static gboolean is_sealed(const Record *record, guint place)
{
    g_autofree char *seal = record_seal(record, place);

    return g_str_equal(seal, ((RecordedTurn *)record->turns->pdata[place])->seal);
}

static gboolean check_turn(Replay *replay, guint place, GError **error)
{
    const RecordedTurn *recorded = replay->record->turns->pdata[place];

    if (!arrive(replay, recorded, error))
        return FALSE;
    if (recorded->turn != replay->game->turn)
        return refuse(error, "it stands where turn %d belongs", replay->game->turn);
    if (!is_sealed(replay->record, place))
        return place
                   ? refuse(error,
                            "its orders or changes have been altered since the record was written")
                   : refuse(error,
                            "the rules, or its orders or changes, have been altered since the "
                            "record was written");
    if (!play_turn_again(replay, recorded, error))
        return FALSE;
    return place + 1 < replay->record->turns->len || replay->game->ended ||
           refuse(error, "the record stops here, before the game's end");
}

Game *audit_replay(const Record *record, ReportWatcher *watch, void *data, GError **error)
{
    g_autoptr(GHashTable) left = g_hash_table_new_full(NULL, NULL, NULL, forget_game);
    Replay replay = {.record = record, .watch = watch, .data = data, .left = left};
    RecordedTurn **turns = (RecordedTurn **)record->turns->pdata;

    FOR_EACH (const RecordedTurn, recorded, record->turns)
        if (recorded->arrival == BY_ROLLBACK)
            g_hash_table_insert(left, GINT_TO_POINTER(recorded->turn), NULL);
    for (guint i = 0; i < record->turns->len; i++)
        if (!check_turn(&replay, i, error)) {
            if (*replay.damaged && is_sealed(record, i))
                call_damaged(replay.damaged, error);
            error_prefix(error, "turn %d: ", turns[i]->turn);
            game_free(replay.game);
            return NULL;
        }
    return replay.game;
}

GArray *audit_restores(const Record *record)
{
    GArray *restores = g_array_new(FALSE, FALSE, sizeof(Restore));
    RecordedTurn **turns = (RecordedTurn **)record->turns->pdata;

    for (guint place = 0; place < record->turns->len; place++) {
        const RecordedTurn *recorded = turns[place];
        const RecordedTurn *following = turns[MIN(place + 1, record->turns->len - 1)];
        JournalEntry **entries = (JournalEntry **)recorded->entries->pdata;

        for (guint i = 0; i < recorded->entries->len; i++) {
            if (entries[i]->kind != JOURNAL_RESTORE)
                continue;
            Restore restore = {recorded->turn, entries[i]->time, following->time};
            guint next = i + 1;

            /* A backup of a restored game may follow at once, and bounds nothing. */
            while (next < recorded->entries->len && entries[next]->kind == JOURNAL_RESTORE)
                next++;
            if (next < recorded->entries->len)
                restore.until = entries[next]->time;
            if (recorded->arrival == BY_START && restore.from < recorded->time)
                restore = (Restore){-1, restore.from, recorded->time};
            g_array_append_val(restores, restore);
        }
    }
    return restores;
}

gboolean audit_check_hash(const Record *record, const char *hash, GError **error)
{
    g_autofree char *own = game_commitment_hash(record->opening);
    const RecordedTurn *first = record->turns->pdata[0];

    if (!own)
        return refuse(error, "turn 0: the record does not fit that hash; its own is missing");
    g_autoptr(GArray) restores = audit_restores(record);
    const Restore *restore = restores->len ? &g_array_index(restores, Restore, 0) : NULL;

    if (g_ascii_strcasecmp(own, hash) != 0 && restore && restore->turn < 0)
        return refuse(error,
                      "turn 0: the record does not fit that hash; its own is %s. It says that the "
                      "game was restored from a backup of %p, and started after that on %p: if "
                      "your report is older than this start, give the hash of the later one",
                      own, date_message(restore->from, NULL), date_message(restore->until, NULL));
    if (g_ascii_strcasecmp(own, hash) != 0)
        return refuse(error, "turn 0: the record does not fit that hash; its own is %s", own);
    return first->arrival == BY_START ||
           refuse(error,
                  "turn %d: the game was imported then, so the hash cannot vouch for its position",
                  first->turn);
}
