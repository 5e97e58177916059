/* Orders, checks and simulations. */
#include "api.h"
#include "api_body.h"
#include "galaxy/service/lookup.h"
#include "galaxy/service/ordering.h"
#include "galaxy/service/situation.h"

static const char *const fate_names[] = {
    [ORDER_RUN] = "run", [ORDER_CHECKED] = "checked", [ORDER_STORED] = "stored"};

/* ---- The answer ---- */

static json_t *text_or_null(const GString *text)
{
    return text ? json_stringn(text->str, text->len) : json_null();
}

static json_t *answer_json(const Answer *answer, const Language *language)
{
    g_autoptr(Message) warning =
        answer->may_pass ? message_plain("Warning: %p", message_copy(answer->remark)) : NULL;
    const Message *remark = warning ? warning : answer->remark;
    g_autofree char *message = remark ? message_text(remark, language) : NULL;
    json_t *json = json_pack("{s:s, s:b, s:s}", "line", answer->command, "ok", !answer->failed,
                             "message", message ? message : "");

    if (answer->may_pass)
        json_object_set_new(json, "may_pass", json_true());
    return json;
}

static json_t *notes_json(Visit *visit, const Showing *showing, Commands commands)
{
    json_t *notes = json_array();

    FOR_EACH (const char, note, showing->notes)
        json_array_append_new(notes, json_string(note));
    if (commands.unread)
        json_array_append_new(
            notes, json_string(visit_words(
                       visit, message_plural("%d line below the letter's end was not read.",
                                             "%d lines below the letter's end were not read.",
                                             commands.unread, commands.unread))));
    return notes;
}

/* The commands are written one by one: as a tree, the longest order's would take 60 MB. */
static void add_commands(Visit *visit, const OrderResult *result)
{
    GString *out = visit->response.body;
    const char *comma = "";

    g_string_append(g_string_truncate(out, out->len - strlen("}\n")), ",\"commands\":[");
    FOR_EACH_IN (const Answer, answer, result->answers) {
        json_t *json = answer_json(answer, visit_language(visit));
        g_autofree char *text = json_dumps(json, JSON_COMPACT);

        g_string_append(g_string_append(out, comma), text);
        json_decref(json);
        comma = ",";
    }
    g_string_append(out, "]}\n");
}

static gboolean respond_receipt(Visit *visit, const Receipt *receipt, Commands commands)
{
    g_auto(Showing) showing = ordering_show(visit->host, visit->player, receipt);
    json_t *forecast = showing.tables
                           ? json_pack("{s:o, s:o}", "tables", text_or_null(showing.tables),
                                       "warnings", text_or_null(showing.warnings))
                           : NULL;

    respond_json(visit, json_pack("{s:s, s:i, s:o, s:o?, s:o?, s:o?, s:o}", "fate",
                                  fate_names[receipt->fate], "turn", receipt->turn, "notes",
                                  notes_json(visit, &showing, commands), "report",
                                  text_or_null(showing.report), "forecast", forecast, "plans",
                                  text_or_null(showing.plans), "state",
                                  api_state_at(visit, receipt->situation)));
    add_commands(visit, receipt->result);
    return TRUE;
}

/* ---- The request ---- */

static gboolean count_order(Visit *visit, GError **error)
{
    int limit = visit->host->config->limits.race_letters;

    return login_count_request(visit->host, visit->player, NULL) ||
           fail_counted(error, EX_TEMPFAIL,
                        "a race may send %d orders and letters an hour; send this one again later",
                        limit, limit);
}

/* As in a letter, no turn means the present one; but a late order must never pass for new. */
static gboolean read_turn(Visit *visit, gboolean needed, int *turn, GError **error)
{
    const char *word = visit_query(visit, "turn");

    *turn = visit->player->hosted->turn;
    if (!word && needed)
        return refuse(error, "the address must name the turn, as in ?turn=%d", *turn);
    return lookup_number(word, "turn", 0, G_MAXINT, turn, error);
}

static const char *address_page(Visit *visit)
{
    if (!g_str_has_prefix(visit->base, "/play/"))
        return NULL;
    return visit_keep(visit,
                      g_strconcat(visit->site->config->web.url, visit->base, "/address", NULL));
}

/* FALSE, for a handler's last statement. */
static gboolean pass_on(Visit *visit, int turn, GError *refusal, GError **error)
{
    if (!refusal)
        return FALSE;
    const char *conflict = turn < visit->player->hosted->turn           ? "late"
                           : error_status(refusal) == SITUATION_CHANGED ? "stale"
                                                                        : NULL;

    if (conflict)
        return reject_with(visit, 409, conflict, error, error_steal_cause(&refusal));
    g_propagate_error(error, refusal);
    return FALSE;
}

static gboolean submit(Visit *visit, const char *request, OrderService *service, GError **error)
{
    gboolean acts = service != ordering_check;
    Submission order = {.shown = TRUE,
                        .situation = visit_query(visit, "position"),
                        .address_page = address_page(visit)};
    GError *refusal = NULL;
    Commands commands;

    if ((acts && !count_order(visit, error)) ||
        !read_turn(visit, service == ordering_give, &order.turn, error) ||
        !api_body_read(visit, request, order.turn, &commands, error))
        return FALSE;
    order.text = commands.text;
    g_autoptr(Receipt) receipt = service(visit->host, visit->player, order, &refusal);

    if (receipt)
        return respond_receipt(visit, receipt, commands);
    if (refusal && acts)
        host_note(visit->host, visit->player->hosted, visit->player->seat->race,
                  "#%s by web refused: %s", request, refusal->message);
    return pass_on(visit, order.turn, refusal, error);
}

gboolean api_order(Visit *visit, GError **error)
{
    return submit(visit, "order", ordering_give, error);
}

gboolean api_check(Visit *visit, GError **error)
{
    return submit(visit, "check", ordering_check, error);
}

gboolean api_finish(Visit *visit, GError **error)
{
    return submit(visit, "finish", ordering_finish, error);
}

gboolean api_unfinish(Visit *visit, GError **error)
{
    return submit(visit, "unfinish", ordering_unfinish, error);
}

gboolean api_simulate(Visit *visit, GError **error)
{
    Commands battle;

    if (!api_body_read(visit, "simulate", visit->player->hosted->turn, &battle, error))
        return FALSE;
    g_autoptr(Snapshot) snapshot = snapshot_load(visit->host, visit->player, error);
    Message *odds =
        snapshot ? snapshot_odds(visit->host, visit->player, snapshot, battle.text, error) : NULL;

    return odds && respond_json(visit, json_pack("{s:s}", "text", visit_words(visit, odds)));
}
