/* The odds of a battle that a file describes. Invented ships need no server. */
#include "galaxy/engine/simulate.h"

#include "galaxy/base/text.h"
#include "galaxy/front/admin.h"

enum { FILE_BYTES_MAX = 1 << 20 };

static gboolean answer(Call *call, Rules *rules, const View *view, GError **error)
{
    g_autofree char *text = text_read_file(call->words[0], FILE_BYTES_MAX, error);
    int steps = call->host ? call->host->config->limits.simulation_steps : SIMULATION_STEPS;

    if (!text)
        return FALSE;
    /* Text copied from a letter or a page brings no-break spaces. */
    g_autofree char *plain = g_utf8_normalize(text, -1, G_NORMALIZE_NFKC);

    g_autoptr(Message) odds = simulate(rules, view, plain, steps, error);

    if (odds) {
        message_append(odds, ENGLISH, call->out);
        return TRUE;
    }
    error_prefix(error, "%s: ", call->words[0]);
    return FALSE;
}

static gboolean answer_for_race(Call *call, GError **error)
{
    Host *host = call->host;

    if (!(call->hosted = lookup_game(host, call->words[1], error)))
        return FALSE;
    if (call->hosted->phase == GAME_OPEN)
        return fail(error, EX_DATAERR, "%s has not started", call->hosted->name);
    if (!(call->seat = lookup_seat(host, call->hosted, call->words[2], error)))
        return FALSE;
    g_autoptr(Game) game = store_load(host->store, call->hosted, call->hosted->position, AS_LEFT);

    if (!game)
        return FALSE;
    g_autoptr(Survey) survey = survey_new(game);
    g_autoptr(View) view = view_new(survey, call->seat->race);

    return answer(call, view->rules, view, error);
}

static gboolean answer_with_host(Call *call, const char *rule_set, GError **error)
{
    Host *host = call->host;

    if (rule_set) {
        g_autoptr(Rules) rules = admin_find_rules(rule_set, host, error);

        return rules && answer(call, rules, NULL, error);
    }
    host_begin(host, READING);
    return answer_for_race(call, error) ? store_commit(host->store, error)
                                        : admin_give_up(host, error);
}

gboolean admin_simulate(Call *call, GError **error)
{
    const char *rule_set = call_option(call, "rules");

    if (call->words[1] && (rule_set || !call->words[2]))
        return fail(error, EX_USAGE, "after the file, give either GAME and RACE, or --rules");
    if (!call->words[1] && !rule_set) {
        g_autoptr(Rules) standard = rules_builtin("standard");

        return answer(call, standard, NULL, error);
    }
    g_autoptr(Host) host = call->host = host_open(call->config, error);
    gboolean done = host && answer_with_host(call, rule_set, error);

    call->host = NULL;
    return done;
}
