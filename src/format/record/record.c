#include "galaxy/format/record.h"

#include "../gamefile/format.h"
#include "galaxy/base/error.h"
#include "galaxy/format/digest.h"
#include "galaxy/format/released.h"

static const char *const arrival_names[] = {"start", "import", "run", "rollback", NULL};

/* From JOURNAL_STORED_ORDER on. */
static const char *const kind_names[] = {"stored order",    "order", "announce", "rename",
                                         "remove",          "edit",  "end",      "restore",
                                         "standing orders", NULL};

static void turn_free(RecordedTurn *recorded)
{
    g_free(recorded->position);
    g_ptr_array_unref(recorded->entries);
    g_free(recorded->seal);
    g_free(recorded);
}

Record *record_new(void)
{
    Record *record = g_new0(Record, 1);

    record->format = RECORD_FORMAT;
    record->server = g_strdup(GALAXY_VERSION);
    record->turns = g_ptr_array_new_with_free_func((GDestroyNotify)turn_free);
    return record;
}

RecordedTurn *record_add_turn(Record *record, Arrival arrival, int turn, gint64 time)
{
    RecordedTurn *recorded = g_new(RecordedTurn, 1);

    *recorded = (RecordedTurn){
        .arrival = arrival,
        .turn = turn,
        .time = time,
        .entries = g_ptr_array_new_with_free_func((GDestroyNotify)journal_entry_free)};
    g_ptr_array_add(record->turns, recorded);
    return recorded;
}

void record_free(Record *record)
{
    g_free(record->server);
    g_free(record->rules);
    g_clear_pointer(&record->opening, game_free);
    g_ptr_array_unref(record->turns);
    g_free(record);
}

/* ---- Writing ---- */

static const char *kind_name(const JournalEntry *entry)
{
    return kind_names[entry->kind - JOURNAL_STORED_ORDER];
}

/* A race goes by the name that it has in the opening. */
static const char *race_of(const Game *opening, const JournalEntry *entry)
{
    return entry->race >= 0 && entry->race < opening->race_count ? opening->races[entry->race].name
                                                                 : "";
}

/* For each format after the first, the version of the pieces that it hashes. A field that is added
 * to the pieces is covered only by a new format, with a new row here; old rows never change.
 *
 * A stored position must hash as its replay does. So a row above 1 also needs position_digest to
 * blank the counts of gifts, which positions stored as pieces 1 lack and a replay has. */
static const int digest_pieces[] = {[2] = 1};
G_STATIC_ASSERT(G_N_ELEMENTS(digest_pieces) == RECORD_FORMAT + 1);

char *record_digest(const Record *record, const Game *game)
{
    return record->format == 1 ? released_digest(game)
                               : position_digest(game, digest_pieces[record->format]);
}

char *record_seal(const Record *record, guint place)
{
    const RecordedTurn *recorded = record->turns->pdata[place];
    g_autoptr(GString) text = g_string_new(
        place ? ((RecordedTurn *)record->turns->pdata[place - 1])->seal : record->rules);

    g_string_append_printf(text, "%c%d%c%s%c%" G_GINT64_FORMAT "%c%s%c", 0, recorded->turn, 0,
                           arrival_names[recorded->arrival], 0, recorded->time, 0,
                           recorded->position ? recorded->position : "", 0);
    if (record->format > 1 && recorded->revision)
        g_string_append_printf(text, "%d%c", recorded->revision, 0);
    FOR_EACH (const JournalEntry, entry, recorded->entries)
        g_string_append_printf(text, "%s%c%s%c%" G_GINT64_FORMAT "%c%s%c", kind_name(entry), 0,
                               race_of(record->opening, entry), 0, entry->time, 0, entry->text, 0);
    return g_compute_checksum_for_data(G_CHECKSUM_SHA256, (guchar *)text->str, text->len);
}

static json_t *entry_json(const Game *opening, const JournalEntry *entry)
{
    json_t *json = json_pack("{ss}", "kind", kind_name(entry));
    json_t *list = json_array();
    g_auto(GStrv) lines = g_strsplit(entry->text, "\n", -1);

    for (char **line = lines; *line; line++)
        json_array_append_new(list, json_from_text(*line));
    if (*race_of(opening, entry))
        json_put(json, "race", json_string(race_of(opening, entry)));
    json_put(json, "time", json_integer(entry->time));
    json_put(json, "lines", list);
    return json;
}

static json_t *turn_json(const Game *opening, const RecordedTurn *recorded)
{
    json_t *json = json_pack("{si ss sI}", "turn", recorded->turn, "by",
                             arrival_names[recorded->arrival], "time", (json_int_t)recorded->time);
    json_t *entries = json_array();

    FOR_EACH (const JournalEntry, entry, recorded->entries)
        json_array_append_new(entries, entry_json(opening, entry));
    json_put(json, "revision", recorded->revision ? json_integer(recorded->revision) : NULL);
    json_put(json, "position", json_from_text(recorded->position));
    json_put(json, "seal", json_from_text(recorded->seal));
    json_put(json, "entries", entries);
    return json;
}

char *record_print(const Record *record)
{
    json_t *turns = json_array(), *opening = position_to_json(record->opening);
    g_autoptr(json_t) json =
        json_pack("{si ss so sf so so}", "record", record->format, "server", record->server,
                  "rules", json_from_text(record->rules), "asked_size", record->size, "opening",
                  opening, "turns", turns);

    memories_to_json(record->opening, opening);
    FOR_EACH (const RecordedTurn, recorded, record->turns)
        json_array_append_new(turns, turn_json(record->opening, recorded));
    return layout_json(json);
}

/* ---- Reading ---- */

static void read_entry(const Node *node, NameTable *races, RecordedTurn *recorded)
{
    JournalEntry *entry = g_new0(JournalEntry, 1);
    GString *text = g_string_new(NULL);

    node_open(node, KEYS("kind", "time", "lines", "race"), 3);
    entry->kind = JOURNAL_STORED_ORDER + node_keyword(node, "kind", kind_names, 0);
    entry->time = node_whole(node, "time", 0, 0, LAST_SECOND);
    entry->race = NO_RACE;
    g_autofree char *unknown = node_find(node, "race", races, &entry->race);

    if (unknown)
        node_fail(node, "\"race\" names \"%s\", which is no race of the opening", unknown);
    FOR_EACH_ITEM (item, node, "lines") {
        const char *line = node_text(&item, NULL);

        g_string_append(g_string_append(text, item.index ? "\n" : ""), line ? line : "");
    }
    entry->text = g_string_free(text, FALSE);
    g_ptr_array_add(recorded->entries, entry);
}

static void read_turns(const Node *top, Record *record)
{
    g_autoptr(NameTable) races = name_table_new();

    FOR_EACH_RACE (const Race, race, record->opening)
        name_table_add(races, top, "opening", race->name);
    if (node_count(top, "turns") == 0)
        node_fail(top, "\"turns\" must list at least the first turn");
    FOR_EACH_ITEM (item, top, "turns") {
        node_open(&item, KEYS("turn", "by", "time", "entries", "seal", "position", "revision"), 5);
        Arrival arrival = node_keyword(&item, "by", arrival_names, BY_RUN);
        int turn = (int)node_whole(&item, "turn", 0, 0, COUNTER_MAX);
        RecordedTurn *recorded =
            record_add_turn(record, arrival, turn, node_whole(&item, "time", 0, 0, LAST_SECOND));

        if (arrival == BY_RUN)
            recorded->revision = node_whole(&item, "revision", REVISION_FIRST, REVISION_FIRST,
                                            record->format == 1 ? REVISION_FIRST : COUNTER_MAX);
        recorded->position = g_strdup(node_line(&item, "position"));
        recorded->seal = g_strdup(node_line(&item, "seal"));
        FOR_EACH_ITEM (entry, &item, "entries")
            read_entry(&entry, races, recorded);
    }
}

static Game *read_opening(const Node *top, const char *rules_text)
{
    Node node = node_member(top, "opening");
    GError *cause = NULL;
    const char *ruleset = node_line(&node, "ruleset"), *seed = node_text(&node, "seed");
    Name name;

    if (!seed || !ruleset || !name_tidy(ruleset, name))
        node_fail(top, "\"opening\" must be a position with its \"seed\" and \"ruleset\"");
    if (!node_ok(top))
        return NULL;
    g_autoptr(Rules) rules = rules_parse(name, rules_text, "text", &cause);

    if (!rules)
        node_blame(top, "rules", cause);
    return rules ? position_from_json(&node, rules, seed) : NULL;
}

static void read_record(const Node *top, Record *record)
{
    if (!json_object_get(top->json, "record"))
        node_fail(top, "this is no game's record, which 'galaxy-admin record GAME' writes");
    record->format = (int)node_whole(top, "record", 0, 1, COUNTER_MAX);
    if (record->format > RECORD_FORMAT)
        node_fail(top, "\"record\" is a newer format than this program reads");
    if (!node_open(top, KEYS("record", "server", "rules", "asked_size", "opening", "turns"), 6))
        return;
    g_free(record->server);
    record->server = g_strdup(node_line(top, "server"));
    record->rules = g_strdup(node_text(top, "rules"));
    record->size = node_real(top, "asked_size", 0, 0, SIDE_MAX);
    if (node_ok(top) && (record->opening = read_opening(top, record->rules)))
        read_turns(top, record);
}

Record *record_parse(const char *text, GError **error)
{
    GError *refusal = NULL;
    g_autoptr(json_t) json = load_json(text, &refusal);
    g_autoptr(Record) record = record_new();
    Node top = node_top(json, &refusal);

    if (json)
        read_record(&top, record);
    if (!refusal)
        return g_steal_pointer(&record);
    g_propagate_error(error, refusal);
    return NULL;
}
