/* From the store to a record, leaving out whatever could hold an address or a password. */
#include "audit_publish.h"

#include "galaxy/service/audit.h"
#include "galaxy/store/memories.h"
#include "galaxy/store/stand_ins.h"
#include "guards.h"

#include <string.h>

#define ADDRESS "[^\\s<>()\\[\\]\",;:]+@[^\\s<>()\\[\\]\",;:]*\\w"
#define PASSWORD "(?<![A-Za-z0-9])[A-Za-z0-9]{8,20}(?![A-Za-z0-9@])"

typedef struct {
    Store *store;
    const HostedGame *hosted;
    GRegex *suspect;
    Record *record;
} Publisher;

static gboolean withhold_match(const GMatchInfo *match, GString *out, void *data)
{
    const Publisher *publisher = data;
    g_autofree char *word = g_match_info_fetch(match, 0);
    g_autofree char *hash = password_hash(publisher->hosted->salt, word);
    g_autoptr(Seat) holder = store_seat_by_password(publisher->store, publisher->hosted, hash);
    g_autoptr(StandIn) stand_in =
        store_stand_in_by_password(publisher->store, publisher->hosted, hash);

    g_string_append(out, holder || stand_in || strchr(word, '@') ? WITHHELD : word);
    return FALSE;
}

static char *withhold(Publisher *publisher, const char *text)
{
    g_autofree char *valid = g_utf8_make_valid(text, -1);
    char *public =
        g_regex_replace_eval(publisher->suspect, valid, -1, 0, 0, withhold_match, publisher, NULL);

    return public ? public : g_strdup(WITHHELD);
}

static void withhold_in(Publisher *publisher, GArray *notices)
{
    FOR_EACH_IN (Notice, notice, notices) {
        g_autofree char *text = notice->text;

        notice->text = text ? withhold(publisher, text) : NULL;
    }
}

static void withhold_in_game(Publisher *publisher, Game *game)
{
    withhold_in(publisher, game->notices);
    withhold_in(publisher, game->announcements);
}

static GRegex *suspect_new(void)
{
    return g_regex_new(ADDRESS "|" PASSWORD, 0, 0, NULL);
}

void audit_withhold(Host *host, const HostedGame *hosted, Game *game)
{
    g_autoptr(GRegex) suspect = suspect_new();

    withhold_in_game(&(Publisher){host->store, hosted, suspect, NULL}, game);
}

/* Each position, and each rollback, has at least a note in the journal. */
static RecordedTurn *begin_turn(Publisher *publisher, const JournalEntry *first, Arrival arrival)
{
    RecordedTurn *recorded = record_add_turn(publisher->record, arrival, first->turn, first->time);
    g_autoptr(Game) game = arrival == BY_ROLLBACK ? NULL
                                                  : store_load(publisher->store, publisher->hosted,
                                                               first->position, AS_RUN);

    if (!game)
        return recorded;
    recorded->position = record_digest(publisher->record, game);
    recorded->revision = arrival == BY_RUN ? game->revision : 0;
    if (!publisher->record->opening) {
        withhold_in_game(publisher, game);
        store_load_first_memories(publisher->store, first->position, game, EVERY_RACE);
        publisher->record->opening = g_steal_pointer(&game);
    }
    return recorded;
}

static void add_entry(Publisher *publisher, RecordedTurn *recorded, const JournalEntry *entry)
{
    JournalEntry *copy = g_memdup2(entry, sizeof *entry);

    if (entry->kind == JOURNAL_ORDER || entry->kind == JOURNAL_STORED_ORDER ||
        entry->kind == JOURNAL_PLANS)
        copy->text = order_public(entry->text);
    else
        copy->text = entry->kind == JOURNAL_ANNOUNCE ? withhold(publisher, entry->text)
                                                     : g_strdup(entry->text);
    g_ptr_array_add(recorded->entries, copy);
}

/* Those of a game that was still open come first in its first turn. */
static void add_early_restores(RecordedTurn *first, const GPtrArray *entries)
{
    int place = 0;

    FOR_EACH (const JournalEntry, entry, entries) {
        if (entry->position || entry->kind != JOURNAL_RESTORE)
            continue;
        JournalEntry *copy = g_memdup2(entry, sizeof *entry);

        copy->text = g_strdup(entry->text);
        g_ptr_array_insert(first->entries, place++, copy);
    }
}

static Record *write_record(Store *store, const HostedGame *hosted)
{
    g_autoptr(GPtrArray) entries = store_entries(store, hosted, 0);
    g_autoptr(GRegex) suspect = suspect_new();
    g_autoptr(Record) record = record_new();
    Publisher publisher = {store, hosted, suspect, record};
    Arrival opening = BY_IMPORT;
    gint64 present = 0, newest = 0;
    RecordedTurn *recorded = NULL;

    FOR_EACH (const JournalEntry, entry, entries) {
        /* Only a game that was created here has a journal before its first position. */
        if (!entry->position) {
            opening = BY_START;
            continue;
        }
        if (!recorded || entry->position != present)
            recorded = begin_turn(&publisher, entry,
                                  !recorded                  ? opening
                                  : entry->position > newest ? BY_RUN
                                                             : BY_ROLLBACK);
        present = entry->position;
        newest = MAX(newest, present);
        if (entry->kind != JOURNAL_NOTE && entry->kind != JOURNAL_PLAN_NEWS)
            add_entry(&publisher, recorded, entry);
    }
    if (!record->opening || store_failed(store))
        return NULL;
    add_early_restores(record->turns->pdata[0], entries);
    record->rules = g_strdup(hosted->rules);
    record->size = hosted->size;
    for (guint i = 0; i < record->turns->len; i++)
        ((RecordedTurn *)record->turns->pdata[i])->seal = record_seal(record, i);
    return g_steal_pointer(&record);
}

Record *audit_publish(Host *host, const HostedGame *hosted, GError **error)
{
    if (!check_phase(hosted, IF_STARTED, error))
        return NULL;
    if (hosted->phase != GAME_ENDED)
        return fail_null(error, EX_DATAERR,
                         "%s is not over, and its record would give away its secrets",
                         hosted->name);
    Record *record = write_record(host->store, hosted);

    return record ? record
                  : fail_null(error, EX_DATAERR, "the journal of %s cannot be read", hosted->name);
}
