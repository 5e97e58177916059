/* A race's trust and its copies of treaties, to JSON and back. */
#include "galaxy/engine/treaty.h"
#include "read.h"

#include <string.h>

static json_t *trusted_json(const Game *game, const Race *race, Trust trust)
{
    guint8 flags[RACES_MAX];

    for (int other = 0; other < game->race_count; other++)
        flags[other] = race->trust[other] == trust;
    return race_flags_json(game, flags);
}

void treaties_to_json(const Game *game, const Race *race, json_t *json)
{
    json_t *treaties = json_array();

    FOR_EACH (const Treaty, treaty, race->treaties) {
        json_t *item = fields_json(game, treaty_fields, treaty);

        json_put(item, "text", json_from_text(treaty->text));
        json_array_append_new(treaties, item);
    }
    json_put_unless_empty(json, "trusted", trusted_json(game, race, TRUST_BY_HAND));
    json_put_unless_empty(json, "trusted_by_treaty", trusted_json(game, race, TRUST_BY_TREATY));
    json_put_unless_empty(json, "informants", race_flags_json(game, race->informants));
    json_put_unless_empty(json, "treaties", treaties);
}

static void read_others(const Reading *reading, const Node *node, const char *key, guint8 *flags,
                        guint8 value)
{
    FOR_EACH_ITEM (item, node, key) {
        int other = load_race_name(reading, &item, NULL, node->index);

        if (other == node->index)
            node_fail(&item, "names the race itself");
        flags[other] = value;
    }
}

static gboolean has_a_doer(TreatyEventKind kind)
{
    return kind != EVENT_IN_FORCE && kind != EVENT_LAPSED && kind != EVENT_EXPIRED;
}

static void read_history(const Reading *reading, const Node *node, Race *race, Treaty *treaty)
{
    FOR_EACH_ITEM (item, node, "history") {
        TreatyEvent event = {.race = NO_RACE};

        fields_open(&item, treaty_event_fields, NULL);
        fields_read(reading, &item, treaty_event_fields, &event);
        if (has_a_doer(event.kind) ? !treaty_has_party(treaty, event.race) : event.race != NO_RACE)
            node_fail(&item, "\"race\" must be the party that did this, if any did");
        if ((event.kind >= EVENT_FIRED) != (event.planet != NO_PLANET))
            node_fail(&item, "a breach has a \"planet\", and no other event has");
        if ((event.kind == EVENT_PROPOSED) != (item.index == 0))
            node_fail(&item, "the first event is \"proposed\", and no other is");
        race->treaty_events = MAX(race->treaty_events, event.serial);
        g_array_append_val(treaty->history, event);
    }
    if (treaty->history->len == 0)
        node_fail(node, "\"history\" is empty");
}

static void read_treaty(const Reading *reading, const Node *node, int holder, int last_number)
{
    Race *race = &reading->game->races[holder];
    Treaty *treaty = treaties_add(race->treaties);
    GError *cause = NULL;

    if (!fields_open(node, treaty_fields, NULL))
        return;
    fields_read(reading, node, treaty_fields, treaty);
    treaty->text = g_strdup(node_text(node, "text"));
    if (treaty->text && !treaty_check_text(treaty->text, &cause))
        node_blame(node, "text", cause);
    FOR_EACH_ITEM (item, node, "parties") {
        int party = load_race_name(reading, &item, NULL, holder);

        if (treaty_has_party(treaty, party))
            node_fail(&item, "names a race twice");
        g_array_append_val(treaty->parties, party);
    }
    if (treaty->parties->len < 2 || !treaty_has_party(treaty, holder))
        node_fail(node, "\"parties\" must have this race and another");
    if (treaty->number <= last_number)
        node_fail(node, "\"number\" must be above that of the treaty before");
    race->last_treaty = MAX(race->last_treaty, treaty->number);
    read_history(reading, node, race, treaty);
}

void load_treaties(const Reading *reading, const Node *node)
{
    Race *race = &reading->game->races[node->index];
    int last_number = 0;

    read_others(reading, node, "trusted_by_treaty", race->trust, TRUST_BY_TREATY);
    read_others(reading, node, "trusted", race->trust, TRUST_BY_HAND);
    read_others(reading, node, "informants", race->informants, TRUE);
    FOR_EACH_ITEM (item, node, "treaties") {
        read_treaty(reading, &item, node->index, last_number);
        last_number = ((Treaty *)race->treaties->pdata[item.index])->number;
    }
}

void check_treaties(const Reading *reading, const Node *node)
{
    const Game *game = reading->game;
    const Race *race = &game->races[node->index];

    if (race->dead && (race->treaties->len > 0 || node_count(node, "trusted") > 0))
        node_fail(node, "a dead race has no \"treaties\", and nobody is \"trusted\" by it");
    FOR_EACH_ITEM (item, node, "trusted_by_treaty")
        if (!race_promise_of_sight(race, load_race_name(reading, &item, NULL, node->index)))
            node_fail(&item, "no treaty in force gives that race sight");
    FOR_EACH_ITEM (item, node, "treaties") {
        const Treaty *treaty = race->treaties->pdata[item.index];

        FOR_EACH_IN (const int, party, treaty->parties)
            if (!treaty_is_over(treaty) && !game->races[*party].dead &&
                !treaty_copies_agree(treaty, treaty_copy_of(game, node->index, treaty, *party)))
                node_fail(&item, "%s has no copy with the same state, terms and signatures",
                          game->races[*party].name);
    }
}
