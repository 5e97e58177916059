/* From the store to a record, leaving out whatever could hold an address or a password. */
#include "galaxy/base/text.h"
#include "galaxy/format/commitment.h"
#include "galaxy/format/released.h"
#include "galaxy/service/audit.h"

#include <string.h>

#define ADDRESS "[^\\s<>()\\[\\]\",;:]+@[^\\s<>()\\[\\]\",;:]*\\w"
#define PASSWORD "(?<![A-Za-z0-9])[A-Za-z0-9]{8,20}(?![A-Za-z0-9@])"

typedef struct {
    Store *store;
    const HostedGame *hosted;
    GRegex *suspect;
    Record *record;
} Scribe;

static gboolean withhold_match(const GMatchInfo *match, GString *out, void *data)
{
    const Scribe *scribe = data;
    g_autofree char *word = g_match_info_fetch(match, 0);
    g_autofree char *hash = password_hash(scribe->hosted->salt, word);
    g_autoptr(Seat) holder = store_seat_by_password(scribe->store, scribe->hosted, hash);

    g_string_append(out, holder || strchr(word, '@') ? WITHHELD : word);
    return FALSE;
}

static char *withhold(Scribe *scribe, const char *text)
{
    g_autofree char *valid = g_utf8_make_valid(text, -1);
    char *public =
        g_regex_replace_eval(scribe->suspect, valid, -1, 0, 0, withhold_match, scribe, NULL);

    return public ? public : g_strdup(WITHHELD);
}

/* The position as a replay of the record will have it: only announcements hold free text. */
static Game *load_public(Scribe *scribe, gint64 position)
{
    Game *game = store_load(scribe->store, scribe->hosted, position, AS_RUN);

    for (int list = 0; game && list < 2; list++) {
        GArray *notices = list ? game->announcements : game->notices;

        for (guint i = 0; i < notices->len; i++) {
            g_autofree char *text = notice_at(notices, i)->text;

            notice_at(notices, i)->text = text ? withhold(scribe, text) : NULL;
        }
    }
    return game;
}

/* Each position, and each rollback, has at least a note in the journal. */
static RecordedTurn *begin_stay(Scribe *scribe, const JournalEntry *first, Arrival arrival)
{
    RecordedTurn *recorded = record_add_turn(scribe->record, arrival, first->turn, first->time);
    g_autoptr(Game) game = arrival == BY_ROLLBACK ? NULL : load_public(scribe, first->position);

    recorded->position = game ? released_digest(game) : NULL;
    if (!scribe->record->opening)
        scribe->record->opening = g_steal_pointer(&game);
    return recorded;
}

/* A command's first word is known by its first letter, so a line of a signature may have run as
 * one.
 */
static void add_command(const char *line, GString *out)
{
    g_auto(GStrv) words = text_words(line, NULL);

    if (!words || !words[0])
        return;
    g_string_append(out, out->len ? "\n" : "");
    if (strlen(words[0]) < PASSWORD_SHORTEST && !strchr(words[0], '@')) {
        g_string_append(out, line);
        return;
    }
    g_string_append_c(out, line[0]);
    for (char **word = words + 1; *word; word++)
        g_string_append_printf(out, " \"%s\"", *word);
}

/* Comments hold the commands that failed and those stored for later; O, Z and F change no position.
 * What is left is numbers, keywords and names. */
static char *public_order(const char *journal)
{
    g_auto(GStrv) lines = g_strsplit(journal, "\n", -1);
    GString *order = g_string_new(NULL);

    for (char **line = lines; *line; line++)
        if (**line && !strchr("#OZF", g_ascii_toupper(**line)))
            add_command(*line, order);
    return g_string_free(order, FALSE);
}

static void add_entry(Scribe *scribe, RecordedTurn *recorded, const JournalEntry *entry)
{
    JournalEntry *copy = g_memdup2(entry, sizeof *entry);

    if (entry->kind == JOURNAL_ORDER || entry->kind == JOURNAL_STORED_ORDER)
        copy->text = public_order(entry->text);
    else
        copy->text =
            entry->kind == JOURNAL_ANNOUNCE ? withhold(scribe, entry->text) : g_strdup(entry->text);
    g_ptr_array_add(recorded->entries, copy);
}

Record *audit_transcribe(Store *store, const HostedGame *hosted)
{
    g_autoptr(GPtrArray) entries = store_entries(store, hosted, 0);
    g_autoptr(GRegex) suspect = g_regex_new(ADDRESS "|" PASSWORD, 0, 0, NULL);
    g_autoptr(Record) record = record_new();
    Scribe scribe = {store, hosted, suspect, record};
    Arrival opening = BY_IMPORT;
    gint64 present = 0, newest = 0;
    RecordedTurn *recorded = NULL;

    for (guint i = 0; i < entries->len; i++) {
        const JournalEntry *entry = entries->pdata[i];

        /* Only a game that was created here has a journal before its first position. */
        if (!entry->position) {
            opening = BY_START;
            continue;
        }
        if (!recorded || entry->position != present)
            recorded = begin_stay(&scribe, entry,
                                  !recorded                  ? opening
                                  : entry->position > newest ? BY_RUN
                                                             : BY_ROLLBACK);
        present = entry->position;
        newest = MAX(newest, present);
        if (entry->kind != JOURNAL_NOTE)
            add_entry(&scribe, recorded, entry);
    }
    if (!record->opening || store_failed(store))
        return NULL;
    record->rules = g_strdup(hosted->rules);
    record->size = hosted->size;
    for (guint i = 0; i < record->turns->len; i++)
        ((RecordedTurn *)record->turns->pdata[i])->seal = record_seal(record, i);
    return g_steal_pointer(&record);
}
