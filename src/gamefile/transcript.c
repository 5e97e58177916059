#include "galaxy/transcript.h"

#include "format.h"
#include "galaxy/error.h"

enum { RECORD_FORMAT = 1 };

static const char *const arrival_names[] = {"start", "import", "run", "rollback", NULL};

/* From ENTRY_STORED_ORDER on. */
static const char *const kind_names[] = {"stored order", "order", "announce", "rename",
                                         "remove",       "edit",  "end",      NULL};

static void stay_free(Stay *stay)
{
    g_free(stay->position);
    g_ptr_array_unref(stay->entries);
    g_free(stay->seal);
    g_free(stay);
}

Transcript *transcript_new(void)
{
    Transcript *transcript = g_new0(Transcript, 1);

    transcript->server = g_strdup(GALAXY_VERSION);
    transcript->stays = g_ptr_array_new_with_free_func((GDestroyNotify)stay_free);
    return transcript;
}

Stay *transcript_add_stay(Transcript *transcript, Arrival arrival, int turn, gint64 time)
{
    Stay *stay = g_new(Stay, 1);

    *stay = (Stay){.arrival = arrival,
                   .turn = turn,
                   .time = time,
                   .entries = g_ptr_array_new_with_free_func((GDestroyNotify)entry_free)};
    g_ptr_array_add(transcript->stays, stay);
    return stay;
}

void transcript_free(Transcript *transcript)
{
    g_free(transcript->server);
    g_free(transcript->rules);
    g_clear_pointer(&transcript->opening, game_free);
    g_ptr_array_unref(transcript->stays);
    g_free(transcript);
}

/* ---- Writing ---- */

static const char *kind_name(const Entry *entry)
{
    return kind_names[entry->kind - ENTRY_STORED_ORDER];
}

/* A race goes by the name that it has in the opening. */
static const char *race_of(const Game *opening, const Entry *entry)
{
    return entry->race >= 0 && entry->race < opening->race_count ? opening->races[entry->race].name
                                                                 : "";
}

char *transcript_seal(const Transcript *transcript, guint place)
{
    const Stay *stay = transcript->stays->pdata[place];
    g_autoptr(GString) text = g_string_new(
        place ? ((Stay *)transcript->stays->pdata[place - 1])->seal : transcript->rules);

    g_string_append_printf(text, "%c%d%c%s%c%" G_GINT64_FORMAT "%c%s%c", 0, stay->turn, 0,
                           arrival_names[stay->arrival], 0, stay->time, 0,
                           stay->position ? stay->position : "", 0);
    for (guint i = 0; i < stay->entries->len; i++) {
        const Entry *entry = stay->entries->pdata[i];

        g_string_append_printf(text, "%s%c%s%c%" G_GINT64_FORMAT "%c%s%c", kind_name(entry), 0,
                               race_of(transcript->opening, entry), 0, entry->time, 0, entry->text,
                               0);
    }
    return g_compute_checksum_for_data(G_CHECKSUM_SHA256, (guchar *)text->str, text->len);
}

static json_t *entry_json(const Game *opening, const Entry *entry)
{
    json_t *json = json_pack("{ss}", "kind", kind_name(entry));
    json_t *list = json_array();
    g_auto(GStrv) lines = g_strsplit(entry->text, "\n", -1);

    for (char **line = lines; *line; line++)
        json_array_append_new(list, json_from_text(*line));
    if (*race_of(opening, entry))
        put(json, "race", json_string(race_of(opening, entry)));
    put(json, "time", json_integer(entry->time));
    put(json, "lines", list);
    return json;
}

static json_t *stay_json(const Game *opening, const Stay *stay)
{
    json_t *json = json_pack("{si ss sI}", "turn", stay->turn, "by", arrival_names[stay->arrival],
                             "time", (json_int_t)stay->time);
    json_t *entries = json_array();

    for (guint i = 0; i < stay->entries->len; i++)
        json_array_append_new(entries, entry_json(opening, stay->entries->pdata[i]));
    put(json, "position", json_from_text(stay->position));
    put(json, "seal", json_from_text(stay->seal));
    put(json, "entries", entries);
    return json;
}

char *transcript_print(const Transcript *transcript)
{
    json_t *turns = json_array();
    g_autoptr(json_t) json =
        json_pack("{si ss so sf so so}", "record", RECORD_FORMAT, "server", transcript->server,
                  "rules", json_from_text(transcript->rules), "asked_size", transcript->size,
                  "opening", position_to_json(transcript->opening), "turns", turns);

    for (guint i = 0; i < transcript->stays->len; i++)
        json_array_append_new(turns, stay_json(transcript->opening, transcript->stays->pdata[i]));
    return layout_json(json);
}

/* ---- Reading ---- */

static void read_entry(const Node *node, NameTable *races, Stay *stay)
{
    Entry *entry = g_new0(Entry, 1);
    GString *text = g_string_new(NULL);

    node_open(node, KEYS("kind", "time", "lines", "race"), 3);
    entry->kind = ENTRY_STORED_ORDER + node_keyword(node, "kind", kind_names, 0);
    entry->time = node_whole(node, "time", 0, 0, LAST_SECOND);
    entry->race = node_reference(node, "race", races, "race of the opening", NO_RACE);
    FOR_EACH_ITEM (item, node, "lines") {
        const char *line = node_text(&item, NULL);

        g_string_append(g_string_append(text, item.index ? "\n" : ""), line ? line : "");
    }
    entry->text = g_string_free(text, FALSE);
    g_ptr_array_add(stay->entries, entry);
}

static void read_stays(const Node *top, Transcript *transcript)
{
    g_autoptr(NameTable) races = name_table_new();

    for (int race = 0; race < transcript->opening->race_count; race++)
        name_table_add(races, top, "opening", transcript->opening->races[race].name);
    if (node_count(top, "turns") == 0)
        node_refuse(top, "turns", "must list at least the first turn");
    FOR_EACH_ITEM (item, top, "turns") {
        node_open(&item, KEYS("turn", "by", "time", "entries", "seal", "position"), 5);
        Arrival arrival = node_keyword(&item, "by", arrival_names, BY_RUN);
        int turn = (int)node_whole(&item, "turn", 0, 0, COUNTER_MAX);
        Stay *stay = transcript_add_stay(transcript, arrival, turn,
                                         node_whole(&item, "time", 0, 0, LAST_SECOND));

        stay->position = g_strdup(node_line(&item, "position"));
        stay->seal = g_strdup(node_line(&item, "seal"));
        FOR_EACH_ITEM (entry, &item, "entries")
            read_entry(&entry, races, stay);
    }
}

static Game *read_opening(const Node *top, const char *rules_text)
{
    Node node = node_member(top, "opening");
    GError *cause = NULL;
    const char *ruleset = node_line(&node, "ruleset"), *seed = node_text(&node, "seed");
    Name name;

    if (!seed || !ruleset || !name_tidy(ruleset, name))
        node_refuse(top, "opening", "must be a position with its \"seed\" and \"ruleset\"");
    if (!node_ok(top))
        return NULL;
    g_autoptr(Rules) rules = rules_parse(name, rules_text, "text", &cause);

    if (!rules)
        node_blame(top, "rules", cause);
    return rules ? position_from_json(&node, rules, seed) : NULL;
}

static void read_transcript(const Node *top, Transcript *transcript)
{
    if (!json_object_get(top->json, "record"))
        node_refuse(top, NULL, "this is no game's record, which 'galaxy-admin record GAME' writes");
    if (node_whole(top, "record", 0, 1, COUNTER_MAX) > RECORD_FORMAT)
        node_refuse(top, "record", "is a newer format than this program reads");
    if (!node_open(top, KEYS("record", "server", "rules", "asked_size", "opening", "turns"), 6))
        return;
    g_free(transcript->server);
    transcript->server = g_strdup(node_line(top, "server"));
    transcript->rules = g_strdup(node_text(top, "rules"));
    transcript->size = node_real(top, "asked_size", 0, 0, SIDE_MAX);
    if (node_ok(top) && (transcript->opening = read_opening(top, transcript->rules)))
        read_stays(top, transcript);
}

Transcript *transcript_parse(const char *text, GError **error)
{
    GError *refusal = NULL;
    g_autoptr(json_t) json = load_json(text, &refusal);
    g_autoptr(Transcript) transcript = transcript_new();
    Node top = node_top(json, &refusal);

    if (json)
        read_transcript(&top, transcript);
    if (!refusal)
        return g_steal_pointer(&transcript);
    g_propagate_error(error, refusal);
    return NULL;
}
