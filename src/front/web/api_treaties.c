/* A race's treaties, for programs. */
#include "api.h"
#include "galaxy/format/report.h"
#include "galaxy/service/adjustments.h"
#include "galaxy/service/correspondence.h"
#include "galaxy/service/lookup.h"
#include "galaxy/service/situation.h"

static gboolean append_treaties(Visit *visit, GString *out, GError **error)
{
    g_autoptr(Snapshot) snapshot = overview_treaties(visit->host, visit->player, error);

    if (snapshot)
        report_treaties_json(snapshot_view(snapshot), visit_language(visit), out);
    return snapshot != NULL;
}

gboolean api_get_treaties(Visit *visit, GError **error)
{
    return append_treaties(visit, respond_with(visit, TYPE_JSON), error);
}

static gboolean respond_treaty(Visit *visit, int number, GError **error)
{
    g_autoptr(GString) text = g_string_new(NULL);

    if (!number || !append_treaties(visit, text, error))
        return FALSE;
    json_t *all = json_loadb(text->str, text->len, 0, NULL), *answer = json_object(), *treaty;
    size_t place;

    json_array_foreach (json_object_get(all, "treaties"), place, treaty)
        if (json_integer_value(json_object_get(treaty, "number")) == number)
            json_object_set(answer, "treaty", treaty);
    json_decref(all);
    json_object_set_new(answer, "state", api_state(visit));
    return respond_json(visit, answer);
}

/* As for an order, but that nothing is stored for a later turn. */
static gboolean check_occasion(Visit *visit, GError **error)
{
    const char *position = visit_query(visit, "position");
    int present = visit->player->hosted->turn, turn = present;

    if (!lookup_number(visit_query(visit, "turn"), "turn", 0, present, &turn, error))
        return FALSE;
    if (turn < present)
        return reject(visit, 409, "late", error, "it is now turn %d, and nothing was done",
                      present);
    g_autofree char *word = position ? situation_word(visit->host, visit->player) : NULL;

    return g_strcmp0(word, position) == 0 ||
           reject(visit, 409, "stale", error, "your position has changed, and nothing was done");
}

gboolean api_propose(Visit *visit, GError **error)
{
    const char *races = visit_query(visit, "to");

    if (!races)
        return refuse(error, "the address must name the other parties, as in ?to=RACE,RACE");
    g_auto(GStrv) named = g_strsplit_set(races, ", ", -1);

    return check_occasion(visit, error) &&
           respond_treaty(visit,
                          correspondence_propose(visit->host, visit->player,
                                                 (const char *const *)named, visit->body->str,
                                                 error),
                          error);
}

gboolean api_treat(Visit *visit, GError **error)
{
    Adjustment adjustment = {visit->host, visit->player, visit->player->hosted->turn,
                             .stays = TRUE};

    return check_occasion(visit, error) &&
           respond_treaty(visit,
                          adjustment_treat(adjustment, visit_part(visit, "deed"),
                                           visit_part(visit, "number"), NULL, error),
                          error);
}
